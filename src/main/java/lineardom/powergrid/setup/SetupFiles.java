package lineardom.powergrid.setup;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import lineardom.console.SafeFiles;
import lineardom.io.Echo;
import lineardom.io.FileNames;
import lineardom.io.TextFiles;
import lineardom.io.TextLines;
import lineardom.io.UserError;
import lineardom.io.Words;

/**
 * Reads the five text files that define a game's players, plants, map, fuel market and rule changes. The jar holds a
 * built-in set, and a user can replace any of them from the folder that {@code --setup} names.
 */
public final class SetupFiles {
    private static final String PLAYERS = "players.txt";
    private static final String PLANTS = "plants.txt";
    private static final String CITIES = "cities.txt";
    private static final String MARKET = "market.txt";
    static final String RULES = "rules.txt";
    private static final List<String> NAMES = List.of(PLAYERS, PLANTS, CITIES, MARKET, RULES);

    private final Map<String, Path> ownFiles = new HashMap<>();
    private final Consumer<String> notes;
    private final Roster roster;
    private final PlantList plants;
    private final MarketSetup market;
    private final RuleChanges ruleChanges;

    /** The maps that ship in the jar. */
    public enum BuiltInMap {
        USA,
        GERMANY
    }

    /** The built-in file stands in for each file that the folder lacks, and for all of them if there is no folder. */
    public SetupFiles(Optional<Path> folder) {
        this(folder, note -> {});
    }

    /** Passes {@code notes} a warning about anything that may not be read as its author meant. */
    public SetupFiles(Optional<Path> folder, Consumer<String> notes) {
        this.notes = notes;
        for (Path file : folder.map(TextFiles::inFolder).orElse(List.of())) {
            String name = FileNames.show(file.getFileName()).toLowerCase(Locale.ROOT);
            if (NAMES.contains(name)) {
                ownFiles.put(name, file);
            }
        }
        folder.ifPresent(this::checkFileNames);
        Map<String, String> errors = new HashMap<>();
        roster = tryToRead(PLAYERS, Roster.KEYWORDS, Roster::read, errors);
        plants = tryToRead(PLANTS, PlantList.KEYWORDS, PlantList::read, errors);
        market = tryToRead(MARKET, MarketSetup.KEYWORDS, MarketSetup::new, errors);
        ruleChanges = tryToRead(RULES, RuleChanges.KEYWORDS, RuleChanges::new, errors);
        if (!errors.isEmpty()) {
            // The map is otherwise read only when it is asked for, since --map may replace it.
            if (hasOwnMap()) {
                tryToRead(CITIES, Atlas.KEYWORDS, Atlas::read, errors);
            }
            throw new UserError(
                    NAMES.stream().filter(errors::containsKey).map(errors::get).collect(joining("\n")));
        }
    }

    /** Writes the built-in files, unless any of them is already there. */
    public static List<Path> init(Path folder, BuiltInMap map) {
        Map<Path, String> texts = new LinkedHashMap<>();
        NAMES.forEach(name -> texts.put(
                folder.resolve(name), TextFiles.resource(SetupFiles.class, CITIES.equals(name) ? fileOf(map) : name)));
        SafeFiles.createAll(folder, texts);
        return List.copyOf(texts.keySet());
    }

    public boolean hasOwnPlayers() {
        return ownFiles.containsKey(PLAYERS);
    }

    public boolean hasOwnMap() {
        return ownFiles.containsKey(CITIES);
    }

    /** The players in the file. There may be too few for a game, since options can replace them. */
    public Roster roster() {
        return roster;
    }

    /** The players in the file, who must be enough for a game. */
    public Roster listedPlayers() {
        try {
            return roster.requireEnough();
        } catch (UserError tooFew) {
            throw read(PLAYERS, Roster.KEYWORDS, file -> file).stopAtEnd(tooFew);
        }
    }

    /** Returns the named built-in map if there is one, or else the folder's map, or else the USA. */
    public Atlas atlas(Optional<BuiltInMap> named) {
        String name = named.isEmpty() && hasOwnMap() ? CITIES : fileOf(named.orElse(BuiltInMap.USA));
        return read(name, Atlas.KEYWORDS, Atlas::read);
    }

    PlantList plants() {
        return plants;
    }

    MarketSetup market() {
        return market;
    }

    RuleChanges ruleChanges() {
        return ruleChanges;
    }

    /** Warns of a name that is nearly right, such as {@code cities.txt.txt}, and refuses a folder with no right one. */
    private void checkFileNames(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path file : entries.sorted().toList()) {
                String name = FileNames.show(file.getFileName()).toLowerCase(Locale.ROOT);
                NAMES.stream()
                        .filter(wanted ->
                                !NAMES.contains(name) && name.contains(wanted.replaceFirst("(ies|s)?\\.txt", "")))
                        .findFirst()
                        .ifPresent(wanted -> notes.accept(
                                Echo.name(FileNames.show(file)) + ": not read, since its name is not " + wanted));
            }
        } catch (IOException failure) {
            throw UserError.failed("read", FileNames.show(folder), failure);
        }
        if (ownFiles.isEmpty()) {
            throw new UserError("the folder has no " + Words.either(NAMES)).in(FileNames.show(folder));
        }
    }

    /** Returns null if the file has errors, and puts them in the map under its name. */
    private <T> T tryToRead(
            String name, List<String> keywords, Function<StatementFile, T> reader, Map<String, String> errors) {
        try {
            return read(name, keywords, reader);
        } catch (UserError refusal) {
            errors.put(name, refusal.getMessage());
            return null;
        }
    }

    private <T> T read(String name, List<String> keywords, Function<StatementFile, T> reader) {
        try (TextLines source = ownFiles.containsKey(name)
                ? TextFiles.open(ownFiles.get(name))
                : TextFiles.of(TextFiles.resource(SetupFiles.class, name), name)) {
            StatementFile statements = StatementFile.ofSetupFile(source, keywords);
            statements.warnings().forEach(notes);
            T content = reader.apply(statements);
            statements.requireNoErrors();
            return content;
        }
    }

    private static String fileOf(BuiltInMap map) {
        return Words.of(map) + ".txt";
    }
}
