#include "endings/table_cache.hpp"

#include <zlib.h>

#include <tuple>

namespace ferz {
namespace {

/// A file is this line and the table's packed rows. The first number goes up with any change to
/// what the tables hold, and the last is a checksum.
std::string heading_of(EndingMaterial material, std::string_view rows) {
    const uLong sum = crc32_z(0, reinterpret_cast<const Bytef*>(rows.data()), rows.size());
    return "Ferz ending 2 " + material.name() + ' ' + std::to_string(sum) + '\n';
}

}  // namespace

SharedTable TableCache::load(EndingMaterial material) const {
    std::string file =
        storage->read(folder / material.name()).value_or(std::nullopt).value_or(std::string());
    const std::size_t line_end = file.find('\n');
    if (line_end == std::string::npos ||
        !file.starts_with(heading_of(material, std::string_view(file).substr(line_end + 1)))) {
        return nullptr;
    }
    file.erase(0, line_end + 1);
    file.shrink_to_fit();
    const auto table = std::make_shared<EndingTable>(material, PackedRows(std::move(file)));
    return holds_packed_rows(table->bytes(), 2 * table->row_count()) ? table : nullptr;
}

void TableCache::save(const EndingTable& table) const {
    std::string file = heading_of(table.material(), table.bytes());
    file += table.bytes();
    std::ignore = storage->replace(folder / table.material().name(), file);
}

}  // namespace ferz
