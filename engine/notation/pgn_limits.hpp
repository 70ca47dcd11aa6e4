#pragma once

#include <cstddef>
#include <cstdint>

/// What one game may hold. Each is far above anything real, and together they bound the memory that
/// any file can take. The longest lawful game has 17,697 plies.
namespace ferz::pgn_limits {

inline constexpr std::size_t token_bytes = 255;
inline constexpr std::size_t tag_bytes = 8'000;
inline constexpr std::size_t tags = 1'000;
inline constexpr std::size_t comment_bytes = 1'000'000;
inline constexpr std::size_t text_bytes = 32'000'000;  ///< All the comments together.
inline constexpr std::size_t prose_bytes = 1'000'000;  ///< Between two games.
inline constexpr std::size_t nesting = 1'000;
inline constexpr std::size_t moves = 250'000;         ///< Plies, variations included.
inline constexpr std::size_t tokens = 1'000'000;      ///< Moves, comments, NAGs and brackets.
inline constexpr std::size_t json_bytes = 4'000'000;  ///< One game's object.

/// What an archive may unpack to. Real games shrink about sevenfold, so the ratio stops only what
/// was made to waste time.
inline constexpr std::uint64_t unpacked_bytes = 1'000'000'000;
inline constexpr std::uint64_t unpacked_bytes_at_any_ratio = 50'000'000;
inline constexpr std::uint64_t packing_ratio = 100;

}  // namespace ferz::pgn_limits
