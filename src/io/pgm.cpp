#include "io/pgm.hpp"

#include "io/pending_file.hpp"

#include <print>

namespace emberwave {

void savePgm(const Heat& heat, const std::filesystem::path& file, bool overwrite) {
    PendingFile pendingFile(file, overwrite);
    const glm::ivec2 size = heat.cells.size;
    std::print(pendingFile.getStream(), "P5\n{} {}\n{}\n", size.x, size.y, (1 << heat.bits) - 1);
    const int bytesPerCell = heat.bits / 8;
    std::vector<std::uint8_t> row(size.x * bytesPerCell);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x)
            for (int byteIndex = 0; byteIndex < bytesPerCell; ++byteIndex) // Big-endian.
                row[x * bytesPerCell + byteIndex] =
                    static_cast<std::uint8_t>(heat.cells(x, y) >> 8 * (bytesPerCell - 1 - byteIndex));
        if (std::fwrite(row.data(), row.size(), 1, pendingFile.getStream()) != 1)
            pendingFile.throwWriteError();
    }
    pendingFile.commit();
}

} // namespace emberwave
