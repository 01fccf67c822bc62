// The usual first solution to HDU 1043: one backward BFS over strings in a hash map.
import java.io.*;
import java.util.*;

public class HashBfs {
    public static void main(String[] args) throws IOException {
        String goal = "12345678x";
        int[] rowStep = {1, -1, 0, 0}, columnStep = {0, 0, 1, -1};
        Map<String, String> parents = new HashMap<>();
        Map<String, Character> letters = new HashMap<>();
        Queue<String> queue = new ArrayDeque<>();
        parents.put(goal, null);
        for (queue.add(goal); !queue.isEmpty(); ) {
            String board = queue.remove();
            int blank = board.indexOf('x');
            for (int way = 0; way < 4; way++) {
                int row = blank / 3 + rowStep[way], column = blank % 3 + columnStep[way];
                if (row < 0 || row > 2 || column < 0 || column > 2) continue;
                char[] tiles = board.toCharArray();
                tiles[blank] = tiles[row * 3 + column];
                tiles[row * 3 + column] = 'x';
                String child = new String(tiles);
                if (parents.containsKey(child)) continue;
                parents.put(child, board);
                letters.put(child, "udlr".charAt(way));
                queue.add(child);
            }
        }
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
        for (String line; (line = in.readLine()) != null; ) {
            String board = line.replace(" ", "");
            StringBuilder path = new StringBuilder(parents.containsKey(board) ? "" : "unsolvable");
            for (; parents.get(board) != null; board = parents.get(board)) path.append(letters.get(board));
            out.println(path);
        }
        out.flush();
    }
}
