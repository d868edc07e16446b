package org.cog4j.models.vision;

import static org.cog4j.models.vision.SavedWeights.ANY;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.safetensors.FloatArray;
import org.cog4j.core.tensor.Filter;
import org.cog4j.core.tensor.Tensor;
import org.jspecify.annotations.Nullable;

/** The ViT of Dosovitskiy et al. (2021) and its descendant DINOv2, with timm's layer names. */
final class VisionTransformer implements Architecture {
    private static final String PATCH_EMBEDDING = "patch_embed.proj";
    private static final String NORM = "norm";
    private static final String POOLED = "pre_logits";
    private static final String LOGITS = "head";

    /** What the weights do not show. */
    record Design(int heads, float epsilon, boolean antialiasedPositions) {}

    private final int patch;
    private final int width;
    private final Filter patchEmbedding;
    private final Positions positions;

    /** The class token with its position, and any registers. */
    private final Tensor prefix;

    private final List<TransformerBlock> blocks = new ArrayList<>();
    private final TransformerBlock.LayerNorm norm;
    private final @Nullable Dense head;

    /** DINOv2's classifier takes the patches' mean beside the class token. */
    private final boolean poolsPatches;

    /** Builds the network on the current scope's backend. */
    VisionTransformer(SavedWeights weights, Design design) {
        int[] shape =
                weights.take(PATCH_EMBEDDING + ".weight", ANY, 3, ANY, ANY).shape();
        width = shape[0];
        patch = shape[2];
        if (design.heads < 1 || width % design.heads != 0) {
            throw weights.mismatch("its " + width + " channels cannot be shared among " + design.heads + " heads");
        }
        FloatArray projection = weights.take(PATCH_EMBEDDING + ".weight", width, 3, patch, patch);
        patchEmbedding = Filter.of(
                        SavedWeights.tensor(projection).permute(2, 3, 1, 0).keep(), patch, 0)
                .withBias(weights.takeTensor(PATCH_EMBEDDING + ".bias", width));

        Tensor places = weights.takeTensor("pos_embed", 1, ANY, width);
        int side = (int) Math.sqrt(places.length(1));
        int classPlaces = places.length(1) - side * side;
        if (classPlaces > 1) {
            throw weights.mismatch("its " + places.length(1) + " positions are not those of a square image");
        }
        positions = new Positions(
                places.slice(1, classPlaces, places.length(1))
                        .reshape(1, side, side, width)
                        .keep(),
                design.antialiasedPositions);
        Tensor first = weights.takeTensor("cls_token", 1, 1, width);
        first = classPlaces == 0 ? first : first.plus(places.slice(1, 0, 1));
        prefix = (weights.has("reg_token")
                        ? Tensor.concatenate(List.of(first, weights.takeTensor("reg_token", 1, ANY, width)), 1)
                        : first)
                .keep();

        do {
            blocks.add(new TransformerBlock(weights, "blocks." + blocks.size(), width, design));
        } while (weights.has("blocks." + blocks.size() + ".norm1.weight"));
        norm = TransformerBlock.LayerNorm.take(weights, NORM, width, design.epsilon);
        boolean classifies = weights.has(LOGITS + ".weight");
        poolsPatches = classifies && weights.take(LOGITS + ".weight", ANY, ANY).shape()[1] == 2 * width;
        head = classifies ? Dense.take(weights, LOGITS, poolsPatches ? 2 * width : width) : null;
        // No layer depends on these: one serves masked training, and no classifier reads the other.
        weights.ignore("mask_token", "pooler.dense.weight", "pooler.dense.bias");
        weights.requireAllTaken();
    }

    @Override
    public List<String> layers() {
        return between(Stream.concat(blocks.stream().flatMap(block -> block.layers().stream()), Stream.of(NORM))
                .flatMap(Tokens::views));
    }

    /** Takes the patches after each quarter of the blocks. */
    @Override
    public List<String> mainLayers() {
        return between(IntStream.rangeClosed(1, 4)
                .map(quarter -> (quarter * blocks.size() - 1) / 4)
                .distinct()
                .mapToObj(i -> blocks.get(i).name + Tokens.PATCHES));
    }

    @Override
    public String pooledLayer() {
        return POOLED;
    }

    /** Later patches never reach the class token, so their gradient is zero. */
    @Override
    public String lastSpatialLayer() {
        return blocks.get(blocks.size() - 1).name + ".norm1" + Tokens.PATCHES;
    }

    @Override
    public String ownName(String layer) {
        return Family.TRANSFORMER.timmName(layer);
    }

    @Override
    public void requireSize(int across, int down) {
        if (across % patch != 0 || down % patch != 0) {
            throw new InvalidInputException("the input size must be a multiple of the network's patches of " + patch
                    + " pixels, which " + across + " × " + down + " is not");
        }
    }

    @Override
    public void run(Tensor images, Probe probe) {
        Tokens tokens = new Tokens(prefix.length(1), images.length(1) / patch, images.length(2) / patch, probe);
        List<UnaryOperator<Tensor>> steps = new ArrayList<>();
        steps.add(x -> sequence(probe.see(PATCH_EMBEDDING, patchEmbedding.apply(x))));
        for (TransformerBlock block : blocks) {
            boolean mayDropPatches = block.equals(blocks.get(blocks.size() - 1)) && !poolsPatches;
            steps.add(x -> block.attend(x, tokens, mayDropPatches && probe.awaitsOnly(Set.of(POOLED, LOGITS))));
            steps.add(x -> block.transform(x, tokens));
        }
        steps.add(x -> probe.see(POOLED, pool(tokens.see(NORM, norm.apply(x)))));
        if (head != null) {
            steps.add(x -> probe.see(LOGITS, head.apply(x)));
        }
        probe.follow(images, steps);
    }

    private Tensor sequence(Tensor patches) {
        int batch = patches.length(0);
        Tensor placed = patches.plus(positions.on(patches.length(1), patches.length(2)));
        return Tensor.concatenate(
                List.of(prefix.broadcastTo(batch, prefix.length(1), width), placed.reshape(batch, -1, width)), 1);
    }

    private Tensor pool(Tensor tokens) {
        Tensor pooled = tokens.slice(1, 0, 1);
        if (poolsPatches) {
            Tensor mean = tokens.slice(1, prefix.length(1), tokens.length(1)).mean(1);
            pooled = Tensor.concatenate(List.of(pooled, mean), 2);
        }
        return pooled.reshape(tokens.length(0), -1);
    }

    private List<String> between(Stream<String> inner) {
        Stream<String> end = head == null ? Stream.of(POOLED) : Stream.of(POOLED, LOGITS);
        return Stream.concat(Stream.concat(Stream.of(PATCH_EMBEDDING), inner), end)
                .toList();
    }
}
