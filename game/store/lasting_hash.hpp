#pragma once

#include <cstdint>
#include <string_view>

namespace ferz {

/// FNV-1a, which unlike std::hash is the same in every release and on every system.
class LastingHash {
public:
    constexpr LastingHash& add_byte(char byte) {
        value_ = (value_ ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
        return *this;
    }

    constexpr LastingHash& add(std::string_view bytes) {
        for (const char byte : bytes) {
            add_byte(byte);
        }
        return *this;
    }

    constexpr LastingHash& add(std::uint64_t number) {
        for (unsigned shift = 0; shift < 64; shift += 8) {
            add_byte(static_cast<char>(number >> shift));
        }
        return *this;
    }

    constexpr std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 0xCBF29CE484222325;
};

}  // namespace ferz
