package lineardom.othello.keyboard;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import lineardom.io.Words;
import lineardom.othello.computer.BitBoard;
import lineardom.othello.computer.Expert;
import lineardom.othello.records.PositionText;
import lineardom.othello.rules.Square;
import lineardom.othello.text.MoveList;
import lineardom.othello.text.ValueBoard;
import lineardom.othello.text.VariationText;
import lineardom.play.GameHelp;

/**
 * Talks to the player during an Othello game at the console. It shows the prompt and its menu of three choices at each
 * turn, and answers requests for the board, the legal moves, a hint or help.
 */
final class OthelloHelp implements GameHelp<Move> {
    static final String HELP = """
            Place a disc so that it traps a straight run of your opponent's discs against
            one of your own; every trapped run turns over. B is Black, W is White, + marks
            a legal move, and * takes no disc. With no move you forfeit the turn. When
            neither can move, more discs wins.
            Type a menu number, a square such as d3, pass, concede, board, moves, hint,
            undo [N], redo [N], goto N, review, save [FILE], help or quit. FILE.pgn keeps
            the whole game. Paste moves, such as f5d6c3, or a position to go there.
            On a terminal, after goto: Enter, back and play; after review: next.""";

    private static final int BEST_MOVES_SHOWN = 3;

    private final Game game;
    private final GameSetup setup;

    /** This is set when "Make a move" has just been chosen, so that the next prompt asks for a square. */
    private boolean choseToMove;

    private boolean askingForSquare;

    OthelloHelp(Game game, GameSetup setup) {
        this.game = game;
        this.setup = setup;
    }

    @Override
    public Optional<String> ask(Since since, String whereabouts) {
        return setup.terminal()
                .keyboard()
                .ask(whereabouts.isEmpty() ? prompt(since) : whereabouts + "\n" + prompt(since));
    }

    private String prompt(Since since) {
        askingForSquare = choseToMove || askingForSquare && since == Since.REFUSAL;
        choseToMove = false;
        if (askingForSquare) {
            return "Square: ";
        }
        String between = setup.terminal().keyboard().isInteractive() ? "   " : "\n  ";
        return "  "
                + String.join(between, "1 Save", "2 Concede", game.canMove() ? "3 Make a move" : "3 Forfeit the turn")
                + "\n"
                + (game.canMove()
                        ? "Choose, or type a square such as "
                                + game.board().validMoves().get(0)
                        : "You have no move. Choose")
                + " (or undo, hint, help, quit): ";
    }

    /**
     * Turns a menu number into its command. At the prompt for a square, a number is more likely half of a square's name
     * than a menu choice, so it is refused.
     */
    @Override
    public String expandShorthand(String line) {
        String answer = Words.trim(line);
        if (askingForSquare && answer.matches("\\d+")) {
            return MoveList.square(answer).toString();
        }
        choseToMove = "3".equals(answer) && game.canMove();
        return switch (answer) {
            case "" -> "help";
            case "1" -> "save";
            case "2" -> "concede";
            case "3" -> choseToMove ? "" : "pass";
            default -> line;
        };
    }

    @Override
    public boolean answer(String line) {
        return game.openIfPasted(line);
    }

    @Override
    public Optional<String> doubtAbout(Move move) {
        return Optional.empty();
    }

    @Override
    public String board() {
        String picture = setup.picture(game.board(), game.record().moves());
        return setup.terminal().keyboard().isInteractive()
                ? picture + "\n" + PositionText.write(game.record().now())
                : picture;
    }

    @Override
    public String moves() {
        if (!game.canMove()) {
            return "No move is legal, so only pass is left.";
        }
        List<Expert.Judgement> all = expert().all();
        boolean interactive = setup.terminal().keyboard().isInteractive();
        return (interactive
                        ? ValueBoard.of(game.board(), all, setup.palette()) + "\nThe best moves:"
                        : "Legal moves, the best first:")
                + all.stream()
                        .limit(interactive ? BEST_MOVES_SHOWN : all.size())
                        .map(judgement -> "\n  " + VariationText.described(judgement))
                        .collect(joining());
    }

    @Override
    public String hint() {
        return game.canMove() ? VariationText.described(expert().best()) : "pass (you have no move)";
    }

    @Override
    public String help() {
        return HELP;
    }

    @Override
    public List<String> completions(String verb) {
        return verb.isEmpty()
                ? game.board().validMoves().stream().map(Square::toString).toList()
                : List.of();
    }

    private Expert expert() {
        return new Expert(
                BitBoard.of(game.board()), Expert.Budget.USUAL, setup.terminal().keyboard()::isStopped);
    }
}
