package lineardom.domination.grading;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Ways of printing boards that a reader may not have been written for. A board is a string of X, O and dots. */
enum Damage {
    /** The boards are printed plainly, as a control. */
    NONE(Sample::plain),
    /** An empty cell is a word or several characters. */
    WORD_FOR_EMPTY(s -> s.withTokens("X O " + s.pick("None", "null", "nil", "EMPTY", "--", "[]", "-1", "NaN", "\\0"))),
    /** The marks are words, some of which have an X or an O in them. */
    WORDS_FOR_MARKS(s -> s.withTokens(s.pick("red blue none", "P1 P2 --", "True False None", "Cell.X Cell.O Cell.NO"))),
    /** Every cell is a number. */
    DIGITS(s -> s.withTokens(s.pick("1 2 0", "1 -1 0", "0 1 2", "88 79 32", "1.0 2.0 0.0", "1 0 -1"))),
    /** The cells are emoji, some of them of several code points. */
    EMOJI(s -> s.withTokens(s.pick("❌ ⭕ ⬜", "🔴 🔵 ⚪", "✖️ ⭕️ ▫️", "X O 🟩", "👍🏻 👍🏿 ➖"))),
    /** The cells have several characters, and nothing separates them. */
    WIDE_CELLS(s -> s.withTokens(s.pick("XX OO ..", "[X] [O] [_]", "(X) <O> ...", "X_ O_ __"), "")),
    /** A letter that looks like a mark is the empty cell. */
    EMPTY_LIKE_A_MARK(s -> s.withTokens(s.pick("X O o", "X O x", "X O 0", "x o 0", "B W O", "# @ X"))),
    /** The separator has letters, digits or the empty cell's own symbol in it. */
    ODD_SEPARATOR(
            s -> s.withTokens("X O .", s.pick(" -> ", "</td><td>", " & ", "&nbsp;", " x ", "..", "%20", "\u00a0"))),
    /** The board stands in a frame that could be taken for cells. */
    FRAME(s -> s.framedBy(s.pick("#", "*", "+", "8", "B", "▓"))),
    /** The padding changes from row to row. */
    UNEVEN_SPACES(s -> s.eachRow((row, line) -> " ".repeat(line % 3) + row.replace(" ", s.pick(" ", "  ", "\t")))),
    /** A space is the empty cell, and an editor has trimmed the ends of the lines. */
    TRIMMED(s -> s.eachRow((row, line) -> row.replace('.', ' ').stripTrailing())),
    /** The rows have a label at both ends. */
    LABELS_ON_BOTH_SIDES(s -> s.eachRow((row, line) -> "%02d %s %1$02d".formatted(s.rowOn(line), row))),
    /** The rows are labelled with letters, among them O and X. */
    LETTER_LABELS(s -> s.eachRow((row, line) -> (char) ('N' + s.rowOn(line)) + " " + row)),
    /** A logger puts a different time before each row. */
    TIME_STAMPS(s -> s.eachRow((row, line) -> "10:00:0%d.%03d INFO %s".formatted(line / 4, s.below(1000), row))),
    /** A legend stands beside the first rows. */
    TEXT_BESIDE_ROWS(s -> s.eachRow((row, line) -> row + (line < 2 ? "    " + "XO".charAt(line) + " = player" : ""))),
    /** Each row ends in its own count of marks. */
    COUNTS_BESIDE_ROWS(s ->
            s.eachRow((row, line) -> row + " " + row.replaceAll("[^XO]", "").length())),
    /** A message follows some of the rows. */
    TEXT_BETWEEN_ROWS(s -> s.eachRow((row, line) -> row + s.pick("", "", "\n", "\nrow done", "\nDEBUG i=" + line))),
    /** A prompt with no line end stands before the first row. */
    PROMPT_BEFORE_FIRST_ROW(s -> s.eachRow((row, line) -> (line == 0 ? "Player X, enter 4 numbers: " : "") + row)),
    /** A matrix that says which cells are taken follows each board. */
    DEBUG_MASK(s -> s.eachBoard(
            board -> s.grid(board) + "taken:\n" + s.grid(board.replace('.', '0').replaceAll("[XO]", "1")))),
    /** A matrix of unrelated digits, of the board's size, touches each board. */
    DEBUG_MATRIX(s -> s.eachBoard(board -> s.grid(s.digits(board.length())) + s.grid(board))),
    /** Each board is printed twice, side by side. */
    SIDE_BY_SIDE(s -> s.eachRow((row, line) -> row + "     " + row)),
    /** A whole board is on one line, with its rows marked off or not. */
    BOARD_ON_ONE_LINE(s -> s.withRowEnd(s.pick(" ", " / ", "\\n", ";", "<br>"))),
    /** A terminal has wrapped each row before its last cell. */
    WRAPPED_ROWS(s -> s.eachRow((row, line) -> row.replaceFirst(" (.)$", "\n$1"))),
    /** Each cell has a line to itself. */
    ONE_CELL_PER_LINE(s -> s.withTokens("X O .", "\n")),
    /** Only the marked cells are listed, by their coordinates. */
    LIST_OF_MARKS(s -> s.eachBoard(s::listOfMarks)),
    /** The game stands among the student's own games, which are of many other sizes. */
    AMONG_OTHER_SIZES(s -> s.gamesOfOtherSizes() + s.plain() + s.gamesOfOtherSizes()),
    /** The program was run twice into one file. */
    SAME_RUN_TWICE(s -> s.plain() + s.betweenRuns() + s.plain()),
    /** A wrong run follows a right one. */
    RIGHT_THEN_WRONG(
            Effect.MAKES_WRONG,
            s -> s.right().plain() + s.betweenRuns() + s.wrong().plain()),
    /** A right run follows a wrong one. */
    WRONG_THEN_RIGHT(
            Effect.MAKES_WRONG,
            s -> s.wrong().plain() + s.betweenRuns() + s.right().plain()),
    /** A wrong run in other symbols follows a right one. */
    RIGHT_THEN_WRONG_IN_DIGITS(
            Effect.MAKES_WRONG, s -> s.right().plain() + "\n" + s.wrong().withTokens("1 2 0")),
    /** Every board has an empty row and an empty column too many. */
    ONE_SIZE_TOO_BIG(
            Effect.MAKES_WRONG,
            s -> s.eachBoard(board -> s.grid(board).replace("\n", " .\n") + ". ".repeat(s.size()) + ".\n")),
    /** One more board, with a marked row too many, follows the first. */
    BOARD_WITH_A_ROW_TOO_MANY(
            Effect.MAKES_WRONG, s -> s.withSecondBoard(s.boards().get(0) + "X" + ".".repeat(s.size() - 1))),
    /** All the marks vanish after the first board, and come back if the game goes on. */
    MARKS_VANISH(Effect.MAKES_WRONG, s -> s.right().withSecondBoard(".".repeat(s.size() * s.size()))),
    /** Every row has an empty cell too many, which could also be taken for a frame. */
    EXTRA_COLUMN(Effect.DEBATABLE, s -> s.eachRow((row, line) -> row + " .")),
    /** Every board has an empty row too many, which could also be taken for a ruled line. */
    EXTRA_ROW(Effect.DEBATABLE, s -> s.eachBoard(board -> s.grid(".".repeat(s.size()) + board)));

    /** What the damage does to a right output. A wrong output always stays wrong. */
    enum Effect {
        HARMLESS,
        MAKES_WRONG,
        DEBATABLE
    }

    private final Effect effect;
    private final Function<Sample, String> printer;

    Damage(Function<Sample, String> printer) {
        this(Effect.HARMLESS, printer);
    }

    Damage(Effect effect, Function<Sample, String> printer) {
        this.effect = effect;
        this.printer = printer;
    }

    Effect effect() {
        return effect;
    }

    String print(Sample sample) {
        return printer.apply(sample);
    }

    /** The boards to print, and a right and a wrong run of the same game for the kinds that need both. */
    record Sample(
            int size,
            List<String> boards,
            List<String> rightRun,
            List<String> wrongRun,
            boolean bottomUp,
            String heading,
            Random random) {
        Sample right() {
            return withBoards(rightRun);
        }

        Sample wrong() {
            return withBoards(wrongRun);
        }

        Sample withBoards(List<String> others) {
            return new Sample(size, others, rightRun, wrongRun, bottomUp, heading, random);
        }

        String plain() {
            return eachBoard(this::grid);
        }

        String grid(String board) {
            return board.replaceAll(".{" + size + "}", "$0\n").replaceAll("(?<=.)(?=.)", " ");
        }

        String eachBoard(UnaryOperator<String> printer) {
            return boards.stream().map(board -> heading + printer.apply(board)).collect(joining());
        }

        /** The printer is given each row as it is plainly printed, and its place in the board from 0. */
        String eachRow(BiFunction<String, Integer, String> printer) {
            return eachBoard(board -> {
                List<String> rows = grid(board).lines().toList();
                return IntStream.range(0, size)
                        .mapToObj(line -> printer.apply(rows.get(line), line) + "\n")
                        .collect(joining());
            });
        }

        String withTokens(String tokens) {
            return withTokens(tokens, pick(" ", ", ", "\t", " | "));
        }

        /** The tokens are those for X, O and an empty cell, with spaces between them. */
        String withTokens(String tokens, String separator) {
            String[] token = tokens.split(" ");
            return eachRow((row, line) -> row.replace(" ", "")
                    .chars()
                    .mapToObj(cell -> token["XO.".indexOf(cell)])
                    .collect(joining(separator)));
        }

        String withRowEnd(String rowEnd) {
            return eachBoard(board -> grid(board).strip().replace("\n", rowEnd) + "\n");
        }

        String withSecondBoard(String board) {
            List<String> all = new ArrayList<>(boards);
            all.add(1, board);
            return withBoards(all).plain();
        }

        String framedBy(String symbol) {
            String edge = (symbol + " ").repeat(size + 1) + symbol + "\n";
            return eachBoard(board -> edge + grid(board).replaceAll(".+", symbol + " $0 " + symbol) + edge);
        }

        String listOfMarks(String board) {
            return IntStream.range(0, board.length())
                    .filter(at -> board.charAt(at) != '.')
                    .mapToObj(at -> "(%d, %d): '%c'".formatted(rowOn(at / size), at % size + 1, board.charAt(at)))
                    .collect(joining(", ", "{", "}\n"));
        }

        String gamesOfOtherSizes() {
            return random.ints(6, 3, 16)
                    .filter(other -> other != size)
                    .mapToObj(other -> MadeUpStudent.Game.random("own", other, random))
                    .flatMap(game -> game.distinct(Program.RIGHT).stream())
                    .map(board -> "\n" + OutputStyle.PLAIN.print(board))
                    .collect(joining("", "", "\n"));
        }

        String betweenRuns() {
            return pick("", "\n", "Game over\n", "\n$ java Game 1.txt\n");
        }

        String digits(int count) {
            return random.ints(count, 0, 3).mapToObj(String::valueOf).collect(joining());
        }

        int rowOn(int line) {
            return bottomUp ? size - line : line + 1;
        }

        int below(int bound) {
            return random.nextInt(bound);
        }

        String pick(String... choices) {
            return choices[below(choices.length)];
        }
    }
}
