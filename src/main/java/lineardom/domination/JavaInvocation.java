package lineardom.domination;

import java.io.File;
import lineardom.io.Echo;

/** The shell command that starts this program. Suggested commands begin with it, so that they work as printed. */
final class JavaInvocation {
    private JavaInvocation() {}

    /** The user may have no command named {@code lineardom}, so this repeats the way that Java was started. */
    static String text() {
        String classPath = System.getProperty("java.class.path");
        boolean isOneJar = classPath.endsWith(".jar") && !classPath.contains(File.pathSeparator);
        return isOneJar
                ? "java -jar " + Echo.forTheShell(classPath)
                : "java -cp " + Echo.forTheShell(classPath) + " lineardom.Launcher";
    }
}
