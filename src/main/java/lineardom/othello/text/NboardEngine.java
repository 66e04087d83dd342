package lineardom.othello.text;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lineardom.io.Echo;
import lineardom.io.Output;
import lineardom.io.TextLines;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.othello.computer.BitBoard;
import lineardom.othello.computer.Computer;
import lineardom.othello.computer.Expert;
import lineardom.othello.computer.Limits;
import lineardom.othello.records.GameRecord;
import lineardom.othello.records.GgfParser;
import lineardom.othello.records.Snapshot;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Square;
import lineardom.play.Request;

/**
 * Lets NBoard, a graphical Othello program, use ours as its engine over version 2 of its text protocol. NBoard sends
 * lines such as {@code set game}, {@code move F5}, {@code go} and {@code hint 3}, and sends {@code ping} to interrupt a
 * search. {@code PA} is a pass. The protocol has no error replies, so problems are shown in NBoard's status line.
 */
public final class NboardEngine {
    /**
     * A ping stops a search only after the search has polled this number of times, which takes about a quarter of a
     * second. A script that sends all its commands at once therefore gets real answers, and the same ones on any
     * machine.
     */
    private static final int POLLS_BEFORE_STOPPING = 150;

    /** Matches a game's time limit, such as {@code TI[5:00]}. TI is for both sides, and TB and TW are for one. */
    private static final Pattern CLOCK = Pattern.compile("T([IBW])\\[((?:\\d{1,4}:){0,2}\\d{1,6})[]/]");
    /** Matches a move with its value and the time that it took, such as {@code B[F5/1.0/2.5]}. */
    private static final Pattern TIMED_MOVE = Pattern.compile("\\b([BW])\\[[^]/]*/[^]/]*/([\\d.:]+)]");

    private final Engine engine;
    private final Output out;

    /** This counts the pings that have been read but not yet answered. */
    private final AtomicInteger pings = new AtomicInteger();

    private int plies = Limits.NONE.plies();

    /** This is the reason why our position differs from the one that NBoard shows, if it does. */
    private Optional<String> outOfSync = Optional.empty();

    public NboardEngine(Engine engine, Output out) {
        this.engine = engine;
        this.out = out;
    }

    /** Answers until {@code quit} or the end of the input. Lines are read ahead, so that a ping can stop a search. */
    public void serve(TextLines in) {
        BlockingQueue<Supplier<String>> lines = new LinkedBlockingQueue<>();
        Thread reader = new Thread(() -> readAhead(in, lines));
        reader.setDaemon(true);
        reader.start();
        try {
            for (String line = lines.take().get();
                    line != null;
                    line = lines.take().get()) {
                execute(Request.of(line).verb(), Words.trim(line.replaceFirst("\\h*\\H*", "")));
            }
        } catch (InterruptedException ended) {
            Thread.currentThread().interrupt();
        }
    }

    /** Queues each line. The last item in the queue gives null, or throws the error that ended the input. */
    private void readAhead(TextLines in, BlockingQueue<Supplier<String>> lines) {
        try {
            Stream.generate(in::readAnyLine)
                    .takeWhile(line ->
                            line != null && !"quit".equals(Request.of(line).verb()))
                    .forEach(line -> {
                        pings.addAndGet("ping".equals(Request.of(line).verb()) ? 1 : 0);
                        lines.add(() -> line);
                    });
            lines.add(() -> null);
        } catch (UserError failure) {
            lines.add(() -> {
                throw failure;
            });
        }
    }

    private void execute(String verb, String rest) {
        try {
            switch (verb) {
                case "set" -> set(Request.of(rest).verb(), Words.trim(rest.replaceFirst("\\H*", "")));
                case "move" -> move(rest.split("[/\\h]", -1));
                case "go" -> go();
                case "hint" -> hint(Words.isNumber(rest) ? Math.max(1, Words.wholeNumber(rest)) : 1);
                case "learn" -> say("learned");
                case "ping" -> {
                    pings.decrementAndGet();
                    say("pong " + Echo.shortened(rest));
                }
                default -> {
                    // The protocol says to ignore any other line.
                }
            }
        } catch (UserError mistake) {
            say("status " + mistake.getMessage());
        }
    }

    private void set(String what, String value) {
        if ("depth".equals(what)) {
            plies = (int) Math.max(1, Math.min(Limits.NONE.plies(), Words.wholeNumber(value)));
            say("set myname lineardom");
        } else if ("game".equals(what)) {
            outOfSync = Optional.of("the game could not be read");
            GameRecord game = GgfParser.of(value);
            if (game.isAnti()) {
                throw new UserError("an anti game is not played here");
            }
            engine.setGame(game);
            setClock(value);
            outOfSync = Optional.empty();
        }
    }

    private void setClock(String ggf) {
        engine.clock().set(0, 0, 0);
        CLOCK.matcher(ggf)
                .results()
                .filter(clock -> secondsIn(clock.group(2)) > 0)
                .forEach(clock -> Stream.of(Piece.values())
                        .filter(side ->
                                "I".equals(clock.group(1)) || side.name().startsWith(clock.group(1)))
                        .forEach(side -> engine.clock().setLeft(side, secondsIn(clock.group(2)), 0)));
        TIMED_MOVE
                .matcher(ggf)
                .results()
                .forEach(move -> engine.clock()
                        .spend("B".equals(move.group(1)) ? Piece.BLACK : Piece.WHITE, secondsIn(move.group(2))));
    }

    /** Plays a move. The fields are the square and, optionally, its value and the seconds that it took. */
    private void move(String[] fields) {
        Optional<Square> square = Square.named(fields[0]);
        Snapshot now = position();
        Piece mover = (square.isPresent() ? now.afterAnyForfeit() : now).toMove();
        boolean isSquareOrPass = square.isPresent() || fields[0].matches("(?i)p.*");
        if (!isSquareOrPass || !engine.play(mover, square)) {
            outOfSync = Optional.of("the move " + Echo.quoted(fields[0]) + " is illegal");
            throw new UserError(outOfSync.get());
        }
        engine.clock().spend(mover, fields.length > 2 ? secondsIn(fields[2]) : 0);
    }

    private void go() {
        long began = System.nanoTime();
        Optional<Computer.Choice> choice =
                engine.choose(position().toMove(), new Limits(Double.POSITIVE_INFINITY, plies, untilPinged()));
        OptionalDouble value = choice.map(Computer.Choice::value).orElse(OptionalDouble.empty());
        say("=== " + choice.map(chosen -> nameOf(chosen.move())).orElse("PA")
                + (value.isEmpty()
                        ? ""
                        : String.format(
                                Locale.ROOT, "/%.2f/%.2f", value.getAsDouble(), (System.nanoTime() - began) / 1e9)));
    }

    /** Sends the best move as soon as it is known, and the others once they can be put in order. */
    private void hint(long count) {
        Snapshot now = position();
        BitBoard bits = BitBoards.of(now);
        if (now.isOver()) {
            say("search PA "
                    + (now.officialCount(now.toMove())
                            - now.officialCount(now.toMove().opposite())) + " 0 100%");
            return;
        }
        boolean passes = bits.moves() == 0;
        BooleanSupplier stop = untilPinged();
        say("status Thinking");
        Expert expert = new Expert(BitBoards.of(now.afterAnyForfeit()), Expert.Budget.USUAL.noDeeperThan(plies), stop);
        say(searchLine(bits, expert.best()));
        List<Expert.Judgement> all = count == 1 || passes || stop.getAsBoolean() ? List.of() : expert.all();
        all.stream().limit(stop.getAsBoolean() ? 0 : count).skip(1).forEach(other -> say(searchLine(bits, other)));
        say("status");
    }

    /** Formats a search result, with every pass written out and the value given for the side to move on the board. */
    private static String searchLine(BitBoard board, Expert.Judgement judgement) {
        StringBuilder line = new StringBuilder();
        BitBoard now = board;
        for (Square move : judgement.line()) {
            boolean passes = now.moves() == 0;
            line.append(passes ? "PA" : "").append(nameOf(move));
            now = (passes ? now.after(BitBoard.PASS) : now).after(move.index());
        }
        double value = board.moves() == 0 ? 0 - judgement.value() : judgement.value();
        return String.format(
                Locale.ROOT, "search %s %.2f 0 %s", line, value, judgement.exact() ? "100%" : judgement.plies());
    }

    private Snapshot position() {
        if (outOfSync.isPresent()) {
            throw new UserError(outOfSync.get());
        }
        return engine.game().now();
    }

    private BooleanSupplier untilPinged() {
        AtomicInteger asked = new AtomicInteger();
        return () -> asked.incrementAndGet() > POLLS_BEFORE_STOPPING && pings.get() > 0;
    }

    /** Parses a time such as 90, 1:30 or 0:01:30. A part that is not a number counts as zero. */
    private static double secondsIn(String time) {
        return Stream.of(time.split(":"))
                .mapToDouble(part -> Words.isNumber(part) ? Double.parseDouble(part) : 0)
                .reduce(0, (larger, smaller) -> 60 * larger + smaller);
    }

    private static String nameOf(Square move) {
        return move.toString().toUpperCase(Locale.ROOT);
    }

    private void say(String line) {
        out.line(line);
        out.flush();
    }
}
