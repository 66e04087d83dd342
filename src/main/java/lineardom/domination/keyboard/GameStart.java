package lineardom.domination.keyboard;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Rules;

/**
 * What a game at the keyboard starts from: its rules, the plays already made, and who plays each side. For a loaded
 * game, {@code file} is its move file. Messages call the source of the plays {@code name}.
 */
public record GameStart(String name, Rules rules, List<Play> plays, Optional<Path> file, Seats seats) {}
