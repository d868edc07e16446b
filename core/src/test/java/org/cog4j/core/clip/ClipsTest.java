package org.cog4j.core.clip;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.cog4j.core.image.Image;
import org.cog4j.core.io.InvalidInputException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClipsTest {
    private static final String CLEAN = """
            file,sequence,frame,right,forward,turn,fieldOfView
            1.png,a,1,,,,60
            2.png,a,2,0.5,0.25,-2,60
            3.png,a,3,0,0.75,3,60
            4.png,a,4,-0.5,0,0,60
            """;

    @TempDir
    Path folder;

    private static Image grey(int width, int level) {
        byte[] rgb = new byte[6 * width];
        Arrays.fill(rgb, (byte) level);
        return Image.of(width, 2, rgb);
    }

    @BeforeEach
    void writeFrames() {
        for (int frame = 1; frame <= 4; frame++) {
            grey(3, frame).write(folder.resolve(frame + ".png"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {CLEAN, """
                \ufeffMy walk\r
                \r
                File;Right;Forward;Turn;Field of view\r
                1.png;0;0;0;60\r
                2.png;0,5;0,25;-2;\r
                \r
                 3.png ;0;0,75;3;\r
                .\\4.png;-0,5;0;0;\r
                """, """
                frame\tfile\tturn\tright\tforward\tfield_of_view
                30\t4.png\t0\t-0.5\t0\tNA
                0\t1.png\tNA\tNA\tNA\t60
                20\t3.png\t3\t0\t0.75\tNA
                10\t2.png\t-2\t0.5\t0.25\t60
                """})
    void aTableAsPeopleSaveItGivesEveryThreeFramesInARow(String table) throws IOException {
        Clips clips = read(table);
        assertThat(clips.size()).isEqualTo(2);
        assertThat(clips.fieldOfView()).isEqualTo(60);
        assertThat(clips.get(0).motions().get(0)).isEqualTo(new SelfMotion(0.5, 0.25, -2));
        assertThat(clips.get(1))
                .isEqualTo(new Clip(
                        List.of(grey(3, 2), grey(3, 3), grey(3, 4)),
                        List.of(new SelfMotion(0, 0.75, 3), new SelfMotion(-0.5, 0, 0))));
    }

    @Test
    void aFrameOfAnotherSizeIsNamed() {
        grey(4, 3).write(folder.resolve("3.png"));
        assertRefused(CLEAN, "3.png: has 4 × 2 pixels", "1.png has 3 × 2");
    }

    @Test
    void aFrameWithoutItsMotionIsNamed() {
        assertRefused(CLEAN.replace("0,0.75,3", ",,"), "line 4", "3.png has no camera motion");
        assertRefused(CLEAN.replace("0,0.75,3", "NA,NA,NA"), "3.png has no camera motion");
        assertRefused(CLEAN.replace("0.75", "far"), "3.png", "'forward'", "'far'");
        assertRefused(CLEAN.replace("turn", "yaw"), "no column 'turn'");
    }

    @Test
    void aFolderOfFramesAloneIsRefused() {
        assertThatThrownBy(() -> Clips.read(folder)).hasMessageContainingAll("no frames.csv", "camera's motion");
    }

    @Test
    void whatWouldBeMisreadIsRefused() {
        assertRefused(CLEAN.replace("1,,,,60", "1,0.1,0,0,60"), "1.png starts a sequence");
        assertRefused(CLEAN.replace("a,4", "a,6"), "4.png is frame 6", "evenly");
        assertRefused(CLEAN.replace("a,4", "b,1"), "sequence 'b'");
        assertRefused(CLEAN.replace(",60", ",1.05"), "degrees");
        assertRefused(CLEAN.replace("0,0,60", "0,0,70"), "4.png has another field of view");
        assertRefused(CLEAN.replace("4.png", "5.png"), "frames.csv: line 5", "5.png", "no such file");
        assertRefused(CLEAN.replace("4.png", "3.png"), "line 5", "3.png is listed twice");
        assertRefused(CLEAN.replace(",60", ","), "no row gives 'fieldOfView'");
    }

    @Test
    void aStepAndTurnAreUndoneAsSeenFromWhereTheyEnd() {
        // After a step ahead and a quarter turn left, the start lies to the left.
        SelfMotion back = new SelfMotion(0, 2, 90).reversed();
        assertThat(new double[] {back.right(), back.forward(), back.turn()})
                .containsExactly(new double[] {-2, 0, -90}, within(1e-12));
    }

    private Clips read(String table) throws IOException {
        Files.writeString(folder.resolve("frames.csv"), table);
        return Clips.read(folder);
    }

    private void assertRefused(String table, String... words) {
        assertThatThrownBy(() -> read(table))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll(words);
    }

    @Test
    void videosAndTimesStandForSequencesAndFrames() throws IOException {
        String videos = CLEAN.replace("sequence,frame", "video,time");
        assertThat(read(videos + "1.png,b,1,0,0,0,60\n2.png,b,2,1,0,0,60\n3.png,b,3,1,0,0,60\n")
                        .size())
                .isEqualTo(3);
        assertRefused(videos.replace("a,4", "a,5"), "evenly spaced");
    }
}
