package lineardom.domination;

import java.io.File;
import lineardom.io.Echo;

/** Words a command that is suggested to the user, so that it works as it is printed. */
final class LaunchCommand {
    private LaunchCommand() {}

    /** Nothing installs a {@code lineardom} command, so this is how Java was started. */
    static String text() {
        String classPath = System.getProperty("java.class.path");
        boolean isOneJar = classPath.endsWith(".jar") && !classPath.contains(File.pathSeparator);
        return isOneJar
                ? "java -jar " + Echo.forTheShell(classPath)
                : "java -cp " + Echo.forTheShell(classPath) + " lineardom.Launcher";
    }
}
