package lineardom.othello.text;

import static lineardom.Run.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import lineardom.Run;
import lineardom.othello.records.GameRecord;
import lineardom.othello.records.MoveListReader;
import lineardom.othello.records.Result;
import lineardom.othello.records.Snapshot;
import lineardom.othello.records.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResultTextTest {
    /** Only White's discs touch the empty a1, and they reach the far edges, so nobody can play there. */
    private static final String WHITE_WINS_WITH_A1_EMPTY =
            "-" + "O".repeat(8) + "OXXXXXX" + "OXOXOOOO" + "O".repeat(40);

    @Test
    void theScreenGivesTheWinnersDiscsAndThenTheOfficialScore() {
        assertEquals(
                "Game over: Bo (White) wins with 55 discs to 8; Ada (Black) loses\n"
                        + "The official score is 56-8, since empty squares go to the winner",
                ResultText.onATerminal(game(WHITE_WINS_WITH_A1_EMPTY + " X").board()));
    }

    @Test
    void aFullBoardHasOnlyOneCount() {
        GameRecord full = game("X".repeat(40) + "O".repeat(24) + " X");

        assertEquals(
                "Game over: Ada (Black) wins with 40 discs to 24; Bo (White) loses",
                ResultText.onATerminal(full.board()));
        assertEquals("Ada (Black) won with 40 discs to 24", ResultText.of(full));
    }

    @Test
    void aTieSharesTheEmptySquares() {
        GameRecord tie = game("XX" + "-".repeat(60) + "OO X");

        assertEquals(
                "Game over: Ada (Black) and Bo (White) tied with 2 discs each\n"
                        + "The official score is 32-32, since empty squares are shared",
                ResultText.onATerminal(tie.board()));
        assertEquals(
                "Ada (Black) and Bo (White) tied with 2 discs each; the official score is 32-32", ResultText.of(tie));
    }

    @Test
    void aRecordedResultIsGivenOnlyIfItIsNotTheBoards() {
        GameRecord won = game(WHITE_WINS_WITH_A1_EMPTY + " X");
        String played = "Bo (White) won with 55 discs to 8; the official score is 56-8";

        assertEquals(played, ResultText.of(won.with(new Result.Discs(8, 56))));
        assertEquals(played, ResultText.of(won.with(new Result.Winner(-1))));
        assertEquals(
                played + "; but the recorded result is a win for Bo (White), 40-24",
                ResultText.of(won.with(new Result.Discs(24, 40))));
        assertEquals(
                played + "; but the recorded result is a win for Ada (Black) on time",
                ResultText.of(won.with(new Result.Margin(64, ":t", 0, false))));
    }

    @Test
    void aGameThatStopsEarlyIsConcededRecordedOrUnfinished() {
        GameRecord begun = game("f5d6");

        assertEquals("Bo (White) won; Ada (Black) conceded", ResultText.of(begun.with(new Result.Winner(-1))));
        assertEquals(
                "The moves stop before the end; the recorded result is a win for Ada (Black), 40-24",
                ResultText.of(begun.with(new Result.Discs(40, 24))));
        assertEquals("unfinished", ResultText.of(begun));
    }

    @Test
    void onlyATerminalGetsTheOfficialScore(@TempDir Path folder) {
        String wipeOut = "d3c3b3d2e1d6d7e3f4";

        assertContains(
                "Game over: Black wins with 13 discs to 0; White loses\nThe official score is 64-0",
                Run.atTerminal(folder, "", "othello", wipeOut).out());
        assertContains(
                "Game over: Black (Black) wins; White (White) loses, 13 to 0\n",
                Run.of("othello", wipeOut).out());
    }

    private static GameRecord game(String text) {
        return MoveListReader.recordOf(text, Snapshot.STANDARD)
                .with(Tag.BLACK, "Ada")
                .with(Tag.WHITE, "Bo");
    }
}
