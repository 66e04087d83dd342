package lineardom.othello.keyboard;

import static java.util.stream.Collectors.joining;

import java.util.List;
import lineardom.console.Keyboard;
import lineardom.io.Words;
import lineardom.othello.computer.BitBoard;
import lineardom.othello.computer.Expert;
import lineardom.othello.records.PositionText;
import lineardom.othello.rules.Square;
import lineardom.othello.text.MoveList;
import lineardom.othello.text.Review;
import lineardom.othello.text.Values;
import lineardom.play.Guide;

/** What a player is told at each turn: the menu, and the answers to questions. */
final class Coach implements Guide<Move> {
    static final String HELP = """
            Place a disc so that it traps a straight run of your opponent's discs against
            one of your own; every trapped run turns over. B is Black, W is White, + marks
            a legal move, and * takes no disc. With no move you forfeit the turn. When
            neither can move, more discs wins.
            Type a menu number, a square such as d3, pass, concede, board, moves, hint,
            undo [N], redo [N], goto N, review, save [FILE], help or quit. FILE.pgn keeps
            the whole game. Paste moves, such as f5d6c3, or a position to go there.""";

    private final Game game;
    private final Table table;

    /** Whether the menu's third choice has just been made, and whether its question is on the screen. */
    private boolean choseToMove;

    private boolean askingForSquare;

    Coach(Game game, Table table) {
        this.game = game;
        this.table = table;
    }

    @Override
    public Habit habit() {
        return Habit.ASKS_IN_A_PIPE;
    }

    @Override
    public String prompt(Since since) {
        askingForSquare = choseToMove || askingForSquare && since == Since.REFUSAL;
        choseToMove = false;
        if (askingForSquare) {
            return "Square: ";
        }
        String between = table.terminal().keyboard().isInteractive() ? "   " : "\n  ";
        return "  "
                + String.join(between, "1 Save", "2 Concede", game.canMove() ? "3 Make a move" : "3 Forfeit the turn")
                + "\n"
                + (game.canMove()
                        ? "Choose, or type a square such as "
                                + game.board().validMoves().get(0)
                        : "You have no move. Choose")
                + " (or undo, hint, help, quit): ";
    }

    /** Where a square is asked for, a number is likelier half of one than a choice. */
    @Override
    public String spelledOut(String line) {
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
    public List<String> wordsAfterTheEnd() {
        return List.of("review", "goto N");
    }

    @Override
    public boolean answer(String verb, String rest) {
        if ("review".equals(verb)) {
            Keyboard keyboard = table.terminal().keyboard();
            keyboard.sayUnlessStopped(
                    () -> Review.of(game.record(), Expert.Budget.USUAL, keyboard::isStopped, keyboard::say));
        }
        return "review".equals(verb);
    }

    @Override
    public String board() {
        String picture = table.picture(game.board(), game.record().moves());
        return table.terminal().keyboard().isInteractive()
                ? picture + "\n" + PositionText.write(game.record().now())
                : picture;
    }

    @Override
    public String moves() {
        if (!game.canMove()) {
            return "No move is legal, so only pass is left.";
        }
        return "Legal moves, the best first:"
                + expert().all().stream()
                        .map(judgement -> "\n  " + Values.described(judgement))
                        .collect(joining());
    }

    @Override
    public String hint() {
        return game.canMove() ? Values.described(expert().best()) : "pass (you have no move)";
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
                BitBoard.of(game.board()), Expert.Budget.USUAL, table.terminal().keyboard()::isStopped);
    }
}
