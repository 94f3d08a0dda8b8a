#include "simulation/cellwise_solver.hpp"

#include "model/hash.hpp"

namespace emberwave {

void CellwiseSolver::runPass(StepRange steps, glm::ivec2 rows, bool) {
    const gl::Texture* const mask = fuel_.getMask();
    const std::uint32_t key = hash(config_.seed, RandomStream::drift, config_.clock.getPhase(steps.first));
    device_.dispatch({shader_, getCellDefines(packing_, packing_).with({{"MASKED", mask != nullptr}})},
                     shader::DoomParams{grid_.size.x, grid_.origin.x, parameters_.cooling, key},
                     {heat_[0].texture.getSize().x, rows.y - config_.getTraits().fuelRowCount},
                     {gl::read(SOURCE_UNIT, &heat_[0].texture), gl::write(TARGET_UNIT, &heat_[1].texture),
                      gl::read(FUEL_UNIT, mask != nullptr ? &fuel_.getPassFuel() : nullptr),
                      gl::read(MASK_UNIT, mask)});
}

} // namespace emberwave
