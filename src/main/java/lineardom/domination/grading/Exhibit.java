package lineardom.domination.grading;

import lineardom.domination.grading.printout.Printout;

/**
 * One game in a student's file, or a file with no board.
 *
 * @param file where a grader finds it
 * @param clue what the file's name, or the game's heading in it, says
 */
record Exhibit(String file, Names.Clue clue, Printout printout) {
    /** Whether it shows a run of the program: boards, a crash, or nothing at all. Other text may be about one. */
    boolean isOfARun() {
        return printout.size() > 0
                || printout.crashed()
                || printout.isBlank()
                || printout.strays() != Printout.Strays.NONE;
    }
}
