package lineardom.domination;

/** @deprecated This thread once loaded the rules early. It does nothing, and remains so that old code compiles. */
@Deprecated
public final class WarmUp extends Thread {
    @Override
    public void run() {}
}
