#include "notation/byte_map.hpp"

#include <algorithm>
#include <iterator>

namespace ferz {

void ByteMap::add_verbatim(std::size_t bytes) {
    if (stretches_.empty() || stretches_.back().converter != nullptr) {
        stretches_.push_back({text_, bytes_});
    }
    text_ += bytes;
    bytes_ += bytes;
}

void ByteMap::add_converted(std::string_view bytes, std::size_t text_size,
                            const Utf8Converter& converter) {
    stretches_.push_back({text_, bytes_, &converter, std::string(bytes)});
    text_ += text_size;
    bytes_ += bytes.size();
}

void ByteMap::forget_before(std::uint64_t text_offset) {
    for (; !dropped_.empty() && dropped_.front() <= text_offset; dropped_.pop_front()) {
        ++dropped_and_forgotten_;
    }
    while (stretches_.size() > 1 && stretches_[1].text <= text_offset + dropped_and_forgotten_) {
        stretches_.pop_front();
    }
}

std::uint64_t ByteMap::byte_offset(std::uint64_t text_offset) const {
    const auto dropped = std::ranges::upper_bound(dropped_, text_offset) - dropped_.begin();
    const std::uint64_t at =
        text_offset + dropped_and_forgotten_ + static_cast<std::uint64_t>(dropped);
    const auto after = std::ranges::upper_bound(stretches_, at, {}, &Stretch::text);
    if (after == stretches_.begin()) {
        return stretches_.empty() ? bytes_ : after->byte;
    }
    const Stretch& stretch = *std::prev(after);
    if (stretch.converter == nullptr) {
        return stretch.byte + (at - stretch.text);
    }
    std::string before;
    return stretch.byte + stretch.converter->convert(stretch.bytes, before, at - stretch.text);
}

}  // namespace ferz
