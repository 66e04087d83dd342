package lineardom;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/**
 * Makes a release's list for {@link ReleaseTest}. The arguments are the release's jar and the lists of all earlier
 * releases, and it prints the offered classes and members that the jar adds to those lists.
 */
final class OfferedMembers {
    private OfferedMembers() {}

    public static void main(String[] args) throws IOException, ClassNotFoundException {
        if (args.length == 0) {
            System.err.println("usage: OfferedMembers JAR [EARLIER_LIST...]");
            System.exit(2);
        }
        Set<String> earlier = new HashSet<>();
        for (String list : Arrays.copyOfRange(args, 1, args.length)) {
            earlier.addAll(Files.readAllLines(Path.of(list)));
        }
        addedBy(Path.of(args[0]), earlier).forEach(line -> System.out.print(line + "\n"));
    }

    /** A line for the class, and one for each member that another package can use. A hidden class has none. */
    static List<String> linesOf(Class<?> type) {
        if (!isVisible(type)) {
            return List.of();
        }
        Stream<String> members = Stream.<Member[]>of(
                        type.getDeclaredFields(), type.getDeclaredMethods(), type.getDeclaredConstructors())
                .flatMap(Arrays::stream)
                .filter(member -> !member.isSynthetic() && isVisible(member.getModifiers()))
                .map(member -> member.toString().replace(type.getName() + ".", ""));
        return Stream.concat(Stream.of("class"), members)
                .map(text -> type.getName() + " " + text)
                .toList();
    }

    static String classIn(String line) {
        return line.substring(0, line.indexOf(' '));
    }

    private static SortedSet<String> addedBy(Path jar, Set<String> earlier) throws IOException, ClassNotFoundException {
        Set<String> listed = earlier.stream().map(OfferedMembers::classIn).collect(toSet());
        SortedSet<String> lines = new TreeSet<>();
        // The platform's loader is the parent so that no class comes from the present build.
        try (JarFile entries = new JarFile(jar.toFile());
                URLClassLoader loader =
                        new URLClassLoader(new URL[] {jar.toUri().toURL()}, ClassLoader.getPlatformClassLoader())) {
            for (String name : classNamesIn(entries)) {
                Class<?> type = Class.forName(name, false, loader);
                if (isOffered(type, listed)) {
                    lines.addAll(linesOf(type));
                }
            }
        }
        lines.removeAll(earlier);
        return lines;
    }

    private static List<String> classNamesIn(JarFile jar) {
        return jar.stream()
                .map(JarEntry::getName)
                .filter(name -> name.startsWith("lineardom/") && name.endsWith(".class"))
                .map(name -> name.replaceFirst("\\.class$", "").replace('/', '.'))
                .toList();
    }

    /** The first release, before which nothing is listed, offered every class. A nested class is a member. */
    private static boolean isOffered(Class<?> type, Set<String> listed) {
        return listed.isEmpty()
                || listed.contains(type.getNestHost().getName())
                || type.getName().contains(".rules.");
    }

    private static boolean isVisible(Class<?> type) {
        return isVisible(type.getModifiers()) && (!type.isMemberClass() || isVisible(type.getDeclaringClass()));
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }
}
