#pragma once

#include <cstdint>
#include <istream>
#include <optional>
#include <string>

#include "notation/block_buffer.hpp"
#include "notation/pgn_splitter.hpp"
#include "system/unpacker.hpp"

namespace ferz {

/// The games of each file in an archive, numbered straight through. Each file has its own encoding.
class ArchiveGames {
public:
    ArchiveGames(BlockBuffer& packed, ReadingOptions options);

    /// As PgnSplitter's.
    const RawGame* next();

    /// Unpacks all of it without reading the games, which is many times quicker. Gives the fault
    /// for which none of them should be read, if there is one.
    std::optional<PgnCause> check_whole();

    /// Gives this fault, and nothing after it.
    const RawGame* end_with(PgnCause cause);

    /// Of the latest file that had a game; null before the first.
    const TextDecoder* decoder() const { return decoder_ ? &*decoder_ : nullptr; }

private:
    struct Member {
        Member(std::string called, BlockBuffer::Fill fill, const ReadingOptions& options);

        std::string name;
        BlockBuffer buffer;
        std::istream bytes;
        PgnSplitter splitter;
    };

    bool open_next_member();
    std::optional<std::size_t> unpack(std::span<char> block);
    std::optional<PgnCause> trouble() const;

    ReadingOptions options_;
    std::uint64_t packed_bytes_ = 0;
    std::uint64_t unpacked_bytes_ = 0;
    Unpacker unpacker_;
    std::optional<Member> member_;
    std::optional<TextDecoder> decoder_;
    RawGame game_;
    bool ended_ = false;
};

}  // namespace ferz
