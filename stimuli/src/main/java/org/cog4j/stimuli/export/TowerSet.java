package org.cog4j.stimuli.export;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.cog4j.core.image.Images;
import org.cog4j.stimuli.render.Geometry;
import org.cog4j.stimuli.tower.Block;
import org.cog4j.stimuli.tower.Tower;
import org.cog4j.stimuli.tower.Towers;

/** Towers, for the question of whether each falls. */
record TowerSet(Towers towers) implements StimulusSet {
    @Override
    public Images images() {
        return towers.images();
    }

    @Override
    public Map<String, Object> truth(int index) {
        Tower tower = towers.get(index);
        Map<String, Object> fields = summary(tower);
        fields.put(
                "blocks",
                tower.blocks().stream()
                        .map(block -> List.of(block.x(), block.depth()))
                        .toList());
        fields.put("turns", tower.blocks().stream().map(Block::turn).toList());
        return fields;
    }

    @Override
    public Map<String, Object> row(int index) {
        Tower tower = towers.get(index);
        Map<String, Object> columns = summary(tower);
        for (int level = 1, top = Collections.max(towers.sizes()); level <= top; level++) {
            Block block = level <= tower.size() ? tower.blocks().get(level - 1) : null;
            columns.put("x" + level, block == null ? "" : block.x());
            columns.put("depth" + level, block == null ? "" : block.depth());
            columns.put("turn" + level, block == null ? "" : block.turn());
        }
        return columns;
    }

    @Override
    public Geometry geometry(int index) {
        return towers.renderer().geometry(towers.scene(index));
    }

    @Override
    public Condition condition() {
        return new Condition("size", towers.sizes());
    }

    @Override
    public Cell cell(int index) {
        Tower tower = towers.get(index);
        return new Cell(tower.falls(), tower.size());
    }

    private static Map<String, Object> summary(Tower tower) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("falls", tower.falls());
        fields.put("size", tower.size());
        fields.put("margin", tower.margin());
        fields.put("side", tower.side());
        return fields;
    }
}
