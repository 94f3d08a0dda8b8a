#pragma once

#include "fire_source.hpp"

namespace emberwave::obs {

/// Describes the properties dialog. `instance` may be null.
obs_properties_t* createProperties(obs_source_type type, const FireSource* instance);

} // namespace emberwave::obs
