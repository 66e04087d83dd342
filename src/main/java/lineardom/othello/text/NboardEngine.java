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

/** Answers NBoard's protocol, version 2. It has no errors, so what goes wrong is told in the window's status line. */
public final class NboardEngine {
    /**
     * A search asks this often before a ping stops it, which is about a quarter of a second's work. So a script that
     * sends all at once gets real answers, and the same ones on any machine.
     */
    private static final int GRACE = 150;

    private static final Pattern CLOCK = Pattern.compile("T([IBW])\\[((?:\\d{1,4}:){0,2}\\d{1,6})[]/]");
    private static final Pattern TIMED_MOVE = Pattern.compile("\\b([BW])\\[[^]/]*/[^]/]*/([\\d.:]+)]");

    private final Engine engine;
    private final Output out;

    /** Read, and not yet answered. */
    private final AtomicInteger pings = new AtomicInteger();

    private int plies = Limits.NONE.plies();

    /** Why the window's position is not ours, if it is not. */
    private Optional<String> lost = Optional.empty();

    public NboardEngine(Engine engine, Output out) {
        this.engine = engine;
        this.out = out;
    }

    /** Until {@code quit} or the end of the input. Lines are read ahead, so that a ping is seen during a search. */
    public void serve(TextLines in) {
        BlockingQueue<Supplier<String>> lines = new LinkedBlockingQueue<>();
        Thread reader = new Thread(() -> readAhead(in, lines));
        reader.setDaemon(true);
        reader.start();
        try {
            for (String line = lines.take().get();
                    line != null;
                    line = lines.take().get()) {
                obey(Request.of(line).verb(), Words.trim(line.replaceFirst("\\h*\\H*", "")));
            }
        } catch (InterruptedException ended) {
            Thread.currentThread().interrupt();
        }
    }

    /** The last is null, or the failure that ended the input. */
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

    private void obey(String verb, String rest) {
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
                    // The protocol has every other line ignored.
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
            lost = Optional.of("the game could not be read");
            GameRecord game = GgfParser.of(value);
            if (game.isAnti()) {
                throw new UserError("an anti game is not played here");
            }
            engine.standAt(game);
            setClock(value);
            lost = Optional.empty();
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

    /** The square, then perhaps a value and the seconds that it took. */
    private void move(String[] fields) {
        Optional<Square> square = Square.named(fields[0]);
        Snapshot now = position();
        Piece mover = (square.isPresent() ? now.afterAnyForfeit() : now).toMove();
        if (square.isEmpty() && !fields[0].matches("(?i)p.*") || !engine.play(mover, square)) {
            lost = Optional.of("the move " + Echo.quoted(fields[0]) + " is illegal");
            throw new UserError(lost.get());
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

    /** The best move comes as soon as it is known, and the others once they can be put in order. */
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

    /** With every pass written, and the value for whoever is to move on the board. */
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
        if (lost.isPresent()) {
            throw new UserError(lost.get());
        }
        return engine.game().now();
    }

    private BooleanSupplier untilPinged() {
        AtomicInteger asked = new AtomicInteger();
        return () -> asked.incrementAndGet() > GRACE && pings.get() > 0;
    }

    /** Such as 90, 1:30 or 0:01:30. What is no time counts as none. */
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
