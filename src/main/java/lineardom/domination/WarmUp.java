package lineardom.domination;

/** @deprecated It does nothing: the rules load when they are first used. */
@Deprecated
public final class WarmUp extends Thread {
    @Override
    public void run() {}
}
