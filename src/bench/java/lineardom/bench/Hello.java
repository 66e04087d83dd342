package lineardom.bench;

/** A hello-world program, which is the baseline for start-up time. */
public final class Hello {
    private Hello() {}

    public static void main(String[] args) {
        System.out.println("Hello");
    }
}
