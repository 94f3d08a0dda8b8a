#pragma once

#include "model/base_flow_tables.hpp"
#include "simulation/fuel_mask.hpp"

namespace emberwave {

/// The part of `flame`'s flow that does not depend on time, at each node. See fuel/base_flow.comp.
class BaseFlowField {
public:
    explicit BaseFlowField(gl::RenderDevice& device) : device_(device) {}

    void configure(const FrameParameters& frame, const FlameGeometry& geometry, const BaseFlowTables& tables);
    /// Recomputes whatever the last configure(), or a change of the mask, has invalidated.
    void update(const FrameParameters& frame, const FlameGeometry& geometry, FuelMask& fuelMask);

    [[nodiscard]] const gl::Texture& getFlow() const { return flow_; }
    [[nodiscard]] const gl::Texture& getNoiseGain() const { return noiseGain_; }

private:
    /// Everything but the coverage that `maskedFuel_` depends on.
    struct MaskLayout {
        glm::ivec2 size{0};
        glm::ivec2 rows{0};
        int extension = 0;
        bool hasShape = false;
        bool hasPaint = false;
        bool isSpot = false;

        bool operator==(const MaskLayout&) const = default;
    };

    /// A texture with one struct in each row.
    template <typename Row>
    struct Table {
        /// Returns whether `newRows` differ from the previous ones.
        bool update(const std::vector<Row>& newRows);

        std::vector<Row> rows;
        gl::Texture texture;
    };

    /// Returns whether it changed.
    bool updateMaskedFuel(const FrameParameters& frame, const FlameGeometry& geometry, FuelMask& fuelMask);

    gl::RenderDevice& device_;
    Table<shader::HeightTerms> heights_;
    Table<shader::AxisTerms> axes_;
    MaskLayout maskLayout_;
    bool isMaskedFuelValid_ = false;
    bool isFlowValid_ = false;
    gl::Texture maskedFuel_;
    gl::Texture flow_;
    gl::Texture noiseGain_;
};

/// A texture of nodes covers the whole frame, so that a change of the flames' height does not reallocate it.
inline glm::ivec2 getNodeCapacity(const FlameGeometry& geometry) {
    return {geometry.nodeCount.x, geometry.maskRowCount};
}

} // namespace emberwave
