#include "platform/fonts.hpp"

#include <fontconfig/fontconfig.h>

#include <memory>

namespace emberwave {

std::string findFontFile(const char* pattern) {
    using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;
    const auto getString = [](const Pattern& font, const char* property) {
        FcChar8* value = nullptr;
        const bool found = font && FcPatternGetString(font.get(), property, 0, &value) == FcResultMatch;
        return std::string(found ? reinterpret_cast<const char*>(value) : "");
    };
    const Pattern query(FcNameParse(reinterpret_cast<const FcChar8*>(pattern)), FcPatternDestroy);
    FcPatternAddString(query.get(), FC_FONTFORMAT, reinterpret_cast<const FcChar8*>("TrueType"));
    FcConfigSubstitute(nullptr, query.get(), FcMatchPattern);
    FcDefaultSubstitute(query.get());
    FcResult result = FcResultNoMatch;
    const Pattern match(FcFontMatch(nullptr, query.get(), &result), FcPatternDestroy);
    const std::string path = getString(match, FC_FILE);
    return path.ends_with(".ttf") || path.ends_with(".ttc") ? path : "";
}

} // namespace emberwave
