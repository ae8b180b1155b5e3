import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import javax.tools.SimpleJavaFileObject;

/**
 * A student's files, as the game hands them over: line N of places.txt says where the file sources/N belongs. So no
 * name passes through a command line, where Windows would mangle it.
 */
final class Sources {
    static List<Source> read() throws IOException, URISyntaxException {
        List<Source> sources = new ArrayList<>();
        for (String place : Files.readAllLines(Paths.get("places.txt"))) {
            byte[] text = Files.readAllBytes(Paths.get("sources", String.valueOf(sources.size())));
            sources.add(new Source(sources.size(), place, new String(text, StandardCharsets.UTF_8)));
        }
        return sources;
    }

    static final class Source extends SimpleJavaFileObject {
        final int number;
        final String place;
        final String text;

        Source(int number, String place, String text) throws URISyntaxException {
            super(new URI("source", null, "/" + number + "/" + place, null), Kind.SOURCE);
            this.number = number;
            this.place = place;
            this.text = text;
        }

        @Override
        public String getName() {
            return place.substring(place.lastIndexOf('/') + 1);
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        /** A file need not be named after its class, since platforms rename what is uploaded. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info");
        }
    }
}
