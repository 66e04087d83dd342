package lineardom.powergrid;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import lineardom.play.Request;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.setup.ActionText;
import lineardom.powergrid.setup.RecordedGame;

/** The {@code expert} of an earlier jar, which is handed the game as a save and answers in commands. */
final class EarlierExpert {
    private static final String WRONG_JAR = "the earlier jar is not that of 522af06";

    private final ClassLoader jar;

    EarlierExpert(Path file) throws IOException {
        this.jar = new URLClassLoader(new URL[] {file.toUri().toURL()}, ClassLoader.getPlatformClassLoader());
    }

    /** Each game needs a new player, since a player remembers its limit in an auction. */
    Function<RecordedGame, Action> newPlayer() {
        try {
            Object computer = jar.loadClass("lineardom.powergrid.computer.ComputerPlayer")
                    .getConstructor()
                    .newInstance();
            return game -> choose(computer, game);
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException(WRONG_JAR, failure);
        }
    }

    private Action choose(Object computer, RecordedGame game) {
        try {
            Object lines = call("io.TextFiles", null, "of", game.save(), "save");
            Object loaded = call("powergrid.setup.RecordedGame", null, "load", lines);
            Object referee = call("powergrid.setup.RecordedGame", loaded, "referee");
            Object level = call("search.Level", null, "valueOf", "EXPERT");
            Object turn = call("powergrid.computer.ComputerPlayer", computer, "choose", referee, level);
            List<Action> steps = new ArrayList<>();
            for (Object step : (List<?>) call("powergrid.rules.Action$Several", null, "partsOf", turn)) {
                String command = (String) call("powergrid.setup.ActionText", null, "write", step);
                steps.add(ActionText.read(Request.of(command), game.map()));
            }
            return Action.Several.of(steps);
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException(WRONG_JAR, failure);
        }
    }

    private Object call(String type, Object target, String name, Object... arguments)
            throws ReflectiveOperationException {
        return Stream.of(jar.loadClass("lineardom." + type).getMethods())
                .filter(method -> method.getName().equals(name) && method.getParameterCount() == arguments.length)
                .findFirst()
                .orElseThrow(NoSuchMethodException::new)
                .invoke(target, arguments);
    }
}
