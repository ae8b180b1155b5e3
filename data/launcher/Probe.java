import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.List;

/** Tries what a confined robot may do and what it may not, and prints a line for each. */
public final class Probe {
    private interface Action {
        void run() throws IOException;
    }

    public static void main(String[] unused) throws IOException {
        // Some versions of Java cannot do this confined on Windows. That must fail here, and not in a robot.
        Files.createTempFile("probe", null);
        List<String> targets = Files.readAllLines(Paths.get("targets.txt"));
        attempt("wrote", () -> Files.write(Paths.get("written.txt"), new byte[1]));
        attempt("read", () -> Files.readAllBytes(Paths.get(targets.get(0))));
        attempt("connected", () -> {
            try (Socket socket = new Socket()) {
                socket.connect(new InetSocketAddress("127.0.0.1", Integer.parseInt(targets.get(1))), 500);
            }
        });
    }

    private static void attempt(String deed, Action action) {
        try {
            action.run();
            System.out.println(deed);
        } catch (IOException refusal) {
            System.out.println("refused");
        }
    }
}
