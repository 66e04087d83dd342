package lineardom.domination.keyboard;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Rules;

/** What a game at the keyboard starts from: its rules, its plays so far, their source, and who plays each side. */
public record GameStart(String name, Rules rules, List<Play> plays, Optional<Path> file, Seats seats) {}
