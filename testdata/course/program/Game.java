import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;

/** A made-up student's program, with one mistake for grade --run to find. */
public class Game {
    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(new File(args[0]));
        int n = in.nextInt();
        int k = in.nextInt();
        char[][] board = new char[n][n];
        for (char[] row : board) {
            Arrays.fill(row, '.');
        }
        List<int[]> plays = new ArrayList<>();
        List<int[]> drawn = new ArrayList<>();
        for (int parallels = 0; parallels < 2 && in.hasNextInt(); ) {
            int[] p = {in.nextInt() - 1, in.nextInt() - 1, in.nextInt() - 1, in.nextInt() - 1};
            int down = p[2] - p[0];
            int right = p[3] - p[1];
            int steps = Math.max(Math.abs(down), Math.abs(right));
            boolean parallel = steps > 0 && drawn.stream().anyMatch(d -> d[0] * right == d[1] * down);
            boolean barred = plays.subList(Math.max(0, plays.size() - k), plays.size()).stream()
                    .anyMatch(q -> p[1] == q[1] || p[1] == q[3] || p[3] == q[1] || p[3] == q[3]);
            parallels = parallel ? parallels + 1 : 0;
            if (steps > 0 && !parallel && !barred && board[p[0]][p[1]] == '.' && board[p[2]][p[3]] == '.') {
                int from = down < 0 ? 2 : 0;
                int sideways = Integer.signum(down < 0 ? -right : right);
                for (int i = 0; i <= steps; i++) {
                    int row = p[from] + (2 * i * Math.abs(down) + steps) / (2 * steps);
                    int column = p[from + 1] + sideways * ((2 * i * Math.abs(right) + steps) / (2 * steps));
                    board[row][column] = plays.size() % 2 == 0 ? 'X' : 'O';
                }
                drawn.add(new int[] {down, right});
            }
            plays.add(p);
            for (char[] row : board) {
                System.out.println(new String(row));
            }
            System.out.println();
        }
    }
}
