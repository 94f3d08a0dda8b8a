#include "simulation/byte_fuel.hpp"

#include "model/hash.hpp"
#include "model/math.hpp"

namespace emberwave {

ByteFuel::ByteFuel(gl::RenderDevice& device, const FrameParameters& frame, const ByteParameters& parameters)
    : device_(device), frame_(frame), parameters_(parameters),
      passFuel_("pass fuel", Packing::bytes,
                {parameters.grid.size.x, (shader::maxFuelRowCount + 1) * shader::maxPassStepCount}) {
    if (frame.config.getTraits().fuelPattern == FuelPattern::embers) {
        embers_.emplace(frame.config);
        const int columnCount = frame.config.layout.uprightSize.x + 2 * shader::emberRadius;
        emberSumRows_.resize(std::size_t{shader::maxPassStepCount} * columnCount);
        emberSums_ = gl::Texture("ember sums", gl::r16ui, {columnCount, shader::maxPassStepCount});
    }
}

void ByteFuel::updateMask(FuelMask& fuelMask) {
    const HeatGrid& grid = parameters_.grid;
    const RuleTraits& traits = frame_.config.getTraits();
    const auto getRows = [&](const std::optional<Rect>& bounds, double margin) {
        if (!bounds)
            return Region{};
        const double first = bounds->corner.y + grid.origin.y - margin;
        return Region::enclose({{0, first}, {1, bounds->extent.y + 2 * margin}}).clip(grid.size);
    };
    maskRows_ = getRows(frame_.getSweptShapeBounds(), frame_.getShapeMargin(1))
                    .unite(getRows(frame_.paintBounds, frame_.getPaintTexelHeight() / 2));
    const glm::bvec2 sources(frame_.shapeBounds.has_value(), frame_.paintBounds.has_value());
    const bool isValid = std::exchange(maskSources_, sources) == sources && mask_.capacity == grid.size;
    if (!sources.x && !sources.y)
        return;

    const int width = frame_.config.layout.uprightSize.x;
    const Coverage coverage = fuelMask.compose(frame_, {{width, grid.size.y}, {0, -grid.origin.y}, {1, 1}});
    if (mask_.capacity != grid.size)
        mask_ = HeatTexture("fuel mask", Packing::bytes, grid.size);
    Region cells = isValid ? coverage.changed.grow(traits.surfaceRowCount).clip(grid.size) : Region{{0, 0}, grid.size};
    if (cells.isEmpty())
        return;
    if (frame_.config.wraps) // The halo repeats the opposite side.
        cells = {{0, cells.begin.y}, {grid.size.x, cells.end.y}};
    const Region texels{{cells.begin.x / shader::blockWidth * 2, cells.begin.y},
                        getTexelCount(Packing::bytes, cells.end)};
    device_.dispatch(
        {"fuel/byte_mask.comp",
         coverage.addDefines(getCellDefines(Packing::bytes, Packing::bytes)).with({{"WRAP", frame_.config.wraps}})},
        shader::ByteMaskParams{texels.toVector(), width, grid.origin.x, traits.fuelRowCount, traits.surfaceRowCount,
                               traits.surfaceLevel},
        texels.getSize(),
        {gl::read(SHAPE_UNIT, coverage.shape), gl::read(PAINT_UNIT, coverage.paint),
         gl::write(TARGET_UNIT, &mask_.texture)});
}

void ByteFuel::generate(StepRange steps, bool writesEdge, std::array<HeatTexture, 2>& heat) {
    const SimulationConfig& config = frame_.config;
    const RuleTraits& traits = config.getTraits();
    const int edgeRowCount = writesEdge ? traits.fuelRowCount : 0;
    const int rowsPerStep = edgeRowCount + (maskRows_.isEmpty() ? 0 : 1);
    if (rowsPerStep == 0)
        return;
    shader::FuelParams params{{},
                              parameters_.fuelColumns,
                              config.layout.uprightSize.x,
                              parameters_.grid.origin.x,
                              steps.count,
                              edgeRowCount,
                              roundToInt(4096 * traits.noiseFuel.mean)};
    for (int index = 0; index < steps.count; ++index) {
        const std::int64_t step = steps.first + index;
        const std::int64_t phase = config.clock.getPhase(step);
        if (traits.fuelPattern == FuelPattern::noise)
            parameters_.fuelNoise.getSlices(static_cast<double>(phase), params.steps[index].slices);
        params.steps[index].key = hash(config.seed, RandomStream::fuel, phase);
        params.steps[index].gain = frame_.getFuelGain(step);
        if (embers_)
            std::ranges::copy(embers_->getDistanceSums(step), emberSumRows_.begin() + index * emberSums_.getSize().x);
    }
    if (embers_)
        emberSums_.upload(emberSumRows_.data(), {emberSums_.getSize().x, steps.count});
    device_.dispatch({"fuel/fuel.comp",
                      getCellDefines(Packing::bytes, Packing::bytes)
                          .with({{"FUEL_PATTERN", static_cast<int>(traits.fuelPattern)},
                                 {"SLICE_COUNT",
                                  shader::slicesPerOctave * static_cast<int>(parameters_.fuelNoise.octaves.size())}})},
                     params, {passFuel_.texture.getSize().x, rowsPerStep * steps.count},
                     {gl::write(TARGET_UNIT, &heat[0].texture), gl::write(SECOND_TARGET_UNIT, &heat[1].texture),
                      gl::write(FUEL_UNIT, &passFuel_.texture), gl::read(EMBER_UNIT, embers_ ? &emberSums_ : nullptr)});
}

} // namespace emberwave
