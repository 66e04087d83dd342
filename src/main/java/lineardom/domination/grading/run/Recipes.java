package lineardom.domination.grading.run;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Writes the commands that build and run a student's program in each {@link Language}. Students' projects are often
 * untidy, so a language may give several recipes, which are tried in order until one builds.
 *
 * @param tool the compiler or interpreter that was found
 * @param buildFolder where the build's results go, relative to the submission
 * @param runRoot where the copy of the submission lies when the program runs
 */
record Recipes(String tool, EntryPoint entry, Path buildFolder, Path runRoot) {
    /** These make a short-lived JVM start sooner, and leave no file behind if it is killed. */
    private static final List<String> JVM_OPTIONS =
            List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData");

    /** The course is on linear algebra, and Eigen is installed outside the compiler's own search path. */
    private static final List<String> EIGEN =
            List.of("-I/usr/include/eigen3", "-I/usr/local/include/eigen3", "-I/opt/homebrew/include/eigen3");

    /** The student's own project may name a framework that is not installed, so this one takes the SDK's own. */
    private static final String CSHARP_PROJECT = """
            <Project Sdk="Microsoft.NET.Sdk">
              <PropertyGroup>
                <OutputType>Exe</OutputType>
                <TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>
                <ImplicitUsings>enable</ImplicitUsings>
                <AllowUnsafeBlocks>true</AllowUnsafeBlocks>
                <EnableDefaultItems>false</EnableDefaultItems>
                <GenerateAssemblyInfo>false</GenerateAssemblyInfo>
              </PropertyGroup>
              <ItemGroup><Compile Include="%s" /></ItemGroup>
            </Project>
            """;

    List<Recipe> python() {
        return List.of(
                new Recipe(List.of(), List.of(tool, inTheCopy(entry.file().path()))));
    }

    List<Recipe> java() {
        SourceFile main = entry.file();
        List<String> java = command(
                "java",
                JVM_OPTIONS,
                "-Dfile.encoding=UTF-8",
                "-Djava.awt.headless=true",
                "-Djava.io.tmpdir=" + runRoot.getParent());
        if (main.has("^public\\s+(final\\s+)?class\\s+(?!" + Pattern.quote(main.stem()) + "\\b)")) {
            // The file was renamed, so javac would refuse it, but Java can still run it from its source.
            return List.of(new Recipe(List.of(), command(java, inTheCopy(main.path()))));
        }
        List<Path> jars = entry.project().librariesFor(main.mainClass());
        Stream<Path> classes = Stream.concat(Stream.of(buildFolder, main.sourceRoot()), jars.stream());
        List<String> run = command(
                java, "-cp", classes.map(this::inTheCopy).collect(joining(File.pathSeparator)), main.mainClass());
        String classPath = Stream.concat(Stream.of(buildFolder), jars.stream())
                .map(Path::toString)
                .collect(joining(File.pathSeparator));
        List<String> javac = command(
                tool,
                JVM_OPTIONS.stream().map(option -> "-J" + option).toList(),
                "-proc:none",
                "-nowarn",
                "-d",
                buildFolder,
                "-cp",
                classPath);
        List<List<String>> builds = new ArrayList<>();
        entry.sourceSets().forEach(sources -> builds.add(command(javac, "-encoding", "UTF-8", sources)));
        // The last try lets javac find the other files itself, and reads them as Windows saves them.
        builds.add(command(
                javac,
                "-encoding",
                "Cp1252",
                "-sourcepath",
                Path.of(".").resolve(main.sourceRoot()),
                main.asArgument()));
        return builds.stream().map(build -> new Recipe(build, run)).toList();
    }

    List<Recipe> c() {
        return compiled(List.of("-fcommon"));
    }

    List<Recipe> cpp() {
        return compiled(command("-std=gnu++2a", "-fpermissive", EIGEN));
    }

    List<Recipe> csharp() {
        List<String> run = List.of(tool, inTheCopy(buildFolder.resolve("Submission.dll")));
        List<String> options = command(
                "-o",
                buildFolder,
                "-v:q",
                "-nodeReuse:false",
                "-p:UseSharedCompilation=false",
                "-p:UseAppHost=false",
                "-p:NuGetAudit=false",
                "-p:WarningLevel=0",
                "-p:AssemblyName=Submission");
        Path ours = buildFolder.resolveSibling("Submission.csproj");
        Path top = ours.getParent().relativize(Path.of(""));
        List<Recipe> recipes = new ArrayList<>();
        for (List<String> sources : entry.sourceSets()) {
            String items = sources.stream()
                    .map(source -> escapedForMsBuild(top.resolve(source).toString()))
                    .collect(joining(";"));
            recipes.add(new Recipe(
                    Map.of(ours, CSHARP_PROJECT.formatted(items)),
                    command(tool, "build", Path.of(".").resolve(ours), options),
                    run));
        }
        // The student's own project is needed only if it names packages.
        entry.project().filesEndingIn(".csproj").stream()
                .filter(own -> entry.file().isUnder(own.resolveSibling("")))
                .forEach(own -> recipes.add(
                        new Recipe(command(tool, "build", Path.of(".").resolve(own), options), run)));
        return recipes;
    }

    private List<Recipe> compiled(List<String> options) {
        Path program = buildFolder.resolve("program.exe");
        List<String> includes = entry.project().headers().stream()
                .map(header -> "-iquote" + Path.of(".").resolve(header.folder()))
                .distinct()
                .toList();
        return entry.sourceSets().stream()
                .map(sources -> new Recipe(
                        command(
                                tool,
                                "-w",
                                options,
                                includes,
                                "-o",
                                Path.of(".").resolve(program),
                                sources,
                                "-lm"),
                        List.of(inTheCopy(program))))
                .toList();
    }

    private String inTheCopy(Path path) {
        return runRoot.resolve(path).toString();
    }

    /** Joins words, paths and lists of words into one command. */
    private static List<String> command(Object... parts) {
        return Stream.of(parts)
                .flatMap(part -> part instanceof List<?> list ? list.stream() : Stream.of(part))
                .map(String::valueOf)
                .toList();
    }

    /** A file's name must stay text, though XML and MSBuild give these characters a meaning. */
    private static String escapedForMsBuild(String path) {
        return Pattern.compile("[%$@';?*&<>\"]")
                .matcher(path)
                .replaceAll(special -> "%%%02X".formatted((int) special.group().charAt(0)));
    }
}
