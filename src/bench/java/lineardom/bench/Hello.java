package lineardom.bench;

/** The least that a jar can do: the baseline for start-up. */
public final class Hello {
    private Hello() {}

    public static void main(String[] args) {
        System.out.println("Hello");
    }
}
