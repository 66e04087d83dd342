package lineardom.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal.Signal;
import org.jline.terminal.impl.LineDisciplineTerminal;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(30)
class LineEditorTest {
    private final CompletableFuture<String> tabbed = new CompletableFuture<>();
    private final AtomicBoolean stopped = new AtomicBoolean();
    private LineDisciplineTerminal terminal;
    private LineEditor editor;

    @BeforeEach
    void openAVirtualTerminal() throws IOException {
        terminal = new LineDisciplineTerminal("test", "xterm", OutputStream.nullOutputStream(), UTF_8);
        terminal.setSize(Size.of(100, 30));
        Attributes attributes = terminal.getAttributes();
        attributes.setLocalFlag(Attributes.LocalFlag.ICANON, false);
        terminal.setAttributes(attributes);
        editor = new LineEditor(
                terminal,
                line -> {
                    tabbed.complete(line.word());
                    return List.of("hint", "board");
                },
                Optional::empty,
                () -> !stopped.getAndSet(true));
    }

    @AfterEach
    void closeIt() throws IOException {
        terminal.close();
    }

    @Test
    void aPasteIsReadAsAPipeWouldReadItTabsToo() throws IOException {
        type("1\t1\t2\t3\t\rZoë!!\r");

        assertEquals(Optional.of("1\t1\t2\t3\t"), editor.read("100%> "));
        assertEquals(Optional.of("Zoë!!"), editor.read("> "));
    }

    @Test
    void aTabThatIsTypedCompletesTheWord() throws IOException {
        type("hi\t");
        CompletableFuture<Optional<String>> line = CompletableFuture.supplyAsync(() -> editor.read("> "));

        assertEquals("hi", tabbed.join());
        type("\r");
        assertEquals(Optional.of("hint "), line.join());
    }

    @Test
    void theUpArrowBringsBackTheLastLineAndCtrlDEnds() throws IOException {
        type("undo\r\033OA 2\r\004");

        editor.read("> ");

        assertEquals(Optional.of("undo 2"), editor.read("> "));
        assertEquals(Optional.empty(), editor.read("> "));
    }

    @Test
    void theUpArrowKeepsABiddersLimitFromTheNextPlayer() throws IOException {
        type("bid 5\rbid up to 40\r\033OA\r");

        editor.read("> ");
        editor.read("> ");

        assertEquals(Optional.of("bid 5"), editor.read("> "));
    }

    @Test
    void ctrlCAwayFromThePromptStopsTheWorkInHand() throws IOException {
        type("review\r");
        editor.read("> ");

        terminal.raise(Signal.INT);

        assertEquals(true, stopped.get());
    }

    @Test
    void atThePromptTheTerminalStillTurnsCtrlZIntoASignal() throws IOException {
        type("hi\t");
        CompletableFuture.runAsync(() -> editor.read("> "));

        tabbed.join();

        assertEquals(true, terminal.getAttributes().getLocalFlag(Attributes.LocalFlag.ISIG));
    }

    @Test
    void aTerminalThatShutdownHasClosedEndsTheInputAndThrowsNothing() throws IOException {
        assertEquals(new Window(100, 30), editor.window());

        terminal.close();

        assertEquals(Optional.empty(), editor.read("> "));
        assertEquals(Window.SMALLEST, editor.window());
    }

    private void type(String keys) throws IOException {
        terminal.processInputBytes(keys.getBytes(UTF_8));
    }
}
