#include "endings/table_cache.hpp"

#include <zlib.h>

#include <tuple>

namespace ferz {
namespace {

/// A file is this line and a zlib stream, which has a checksum. The number goes up with any change
/// to what the tables hold.
std::string heading_of(EndingMaterial material) {
    return "Ferz ending 1 " + material.name() + '\n';
}

}  // namespace

SharedTable TableCache::load(EndingMaterial material) const {
    const auto file = storage->read(folder / material.name()).value_or(std::nullopt);
    const std::string heading = heading_of(material);
    if (!file || !file->starts_with(heading)) {
        return nullptr;
    }
    const auto table = std::make_shared<EndingTable>(material);
    const std::span<std::byte> bytes = table->bytes();
    uLongf size = bytes.size();
    const int status = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size,
                                  reinterpret_cast<const Bytef*>(file->data() + heading.size()),
                                  file->size() - heading.size());
    return status == Z_OK && size == bytes.size() ? table : nullptr;
}

void TableCache::save(const EndingTable& table) const {
    std::string file = heading_of(table.material());
    const std::size_t start = file.size();
    uLongf size = compressBound(table.bytes().size());
    file.resize(start + size);
    if (compress2(reinterpret_cast<Bytef*>(&file[start]), &size,
                  reinterpret_cast<const Bytef*>(table.bytes().data()), table.bytes().size(),
                  Z_BEST_SPEED) == Z_OK) {
        file.resize(start + size);
        std::ignore = storage->replace(folder / table.material().name(), file);
    }
}

}  // namespace ferz
