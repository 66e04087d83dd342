package lineardom.domination.rules;

/** One play of a game, numbered from 1, and what came of it. */
public record Turn(int number, Play play, Outcome outcome) {
    public Player player() {
        return Player.ofPlay(number);
    }
}
