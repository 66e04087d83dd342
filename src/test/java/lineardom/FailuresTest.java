package lineardom;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import org.junit.jupiter.api.Test;

class FailuresTest {
    @Test
    void runningOutOfMemoryInAnotherThreadSaysHowToGiveJavaMore() {
        endingWith(new IllegalStateException(new OutOfMemoryError())).assertRefused("java -Xmx1g -jar");
    }

    @Test
    void aBugIsOneLineThatSaysWhereItHappened() {
        endingWith(new ArithmeticException("two\nlines"))
                .assertRefused("ArithmeticException: two\\x0alines in lineardom.FailuresTest");
    }

    private static Run endingWith(Throwable failure) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int exit = Failures.exitCodeAfter(
                failure, Run.terminal(InputStream.nullInputStream(), OutputStream.nullOutputStream(), err, false));
        return new Run(exit, "", err.toString(UTF_8));
    }
}
