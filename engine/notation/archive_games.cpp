#include "notation/archive_games.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

#include "notation/code_points.hpp"
#include "notation/pgn_limits.hpp"

namespace ferz {
namespace {

enum class MemberKind : std::uint8_t { Games, PerhapsGames, Json, Other };

MemberKind member_kind(std::string_view path) {
    const std::string name = lower_case(path.substr(path.rfind('/') + 1));
    // A Mac packs a binary "._NAME" beside each file.
    if (name.starts_with("._")) {
        return MemberKind::Other;
    }
    if (name.ends_with(".pgn") || name.ends_with(".epd") || name.ends_with(".fen")) {
        return MemberKind::Games;
    }
    if (name.ends_with("json") || name.ends_with(".jsonl")) {
        return MemberKind::Json;
    }
    const bool text = name.ends_with(".txt") || name.find('.') == std::string::npos;
    return text ? MemberKind::PerhapsGames : MemberKind::Other;
}

/// Windows packs names in the encoding of its console.
std::string name_in_utf8(const std::string& name) {
    std::istringstream bytes(name);
    std::string text;
    TextDecoder(bytes).read_more(text);
    return text;
}

bool holds_no_games(const RawGame& first) {
    const auto is = [&](PgnCause cause) { return first.fault && first.fault->fault == cause; };
    return first.number == 1 &&
           (is(PgnCause::NoGames) || is(PgnCause::OnlyALink) || is(PgnCause::NotText) ||
            is(PgnCause::JsonWithoutGame) || is(PgnCause::TooMuchProse));
}

}  // namespace

ArchiveGames::Member::Member(std::string called, BlockBuffer::Fill fill,
                             const ReadingOptions& options)
    : name(std::move(called)), buffer(std::move(fill)), bytes(&buffer), splitter(bytes, options) {}

ArchiveGames::ArchiveGames(BlockBuffer& packed, ReadingOptions options)
    : options_(std::move(options)), unpacker_([this, &packed] {
          const std::string_view bytes = packed.take();
          packed_bytes_ += bytes.size();
          return bytes;
      }) {}

const RawGame* ArchiveGames::next() {
    while (!ended_) {
        const MemberKind kind = member_ ? member_kind(member_->name) : MemberKind::Other;
        const RawGame* raw = kind == MemberKind::Other ? nullptr : member_->splitter.next();
        if (raw == nullptr || (kind == MemberKind::Json && !member_->splitter.is_json())) {
            if (!open_next_member()) {
                ended_ = true;
                const bool whole = !trouble() && game_.number > 0;
                return whole ? nullptr : end_with(trouble().value_or(PgnCause::NoGames));
            }
        } else if (raw->fault && raw->fault->fault == PgnCause::ReadFailed) {
            return end_with(trouble().value_or(PgnCause::ReadFailed));
        } else if (kind == MemberKind::Games || !holds_no_games(*raw)) {
            const long number = game_.number + 1;
            game_ = *raw;
            game_.number = number;
            game_.member = member_->name;
            decoder_ = member_->splitter.decoder();
            return &game_;
        }
    }
    return nullptr;
}

std::optional<PgnCause> ArchiveGames::check_whole() {
    while (open_next_member()) {
    }
    // A download that broke off is sound as far as it goes.
    return unpacker_.failure() == Unpacker::Failure::CutShort ? std::nullopt : trouble();
}

bool ArchiveGames::open_next_member() {
    // What is passed over is unpacked all the same, so it has to count toward the limit.
    while (member_ && !member_->buffer.take().empty()) {
    }
    std::optional<std::string> name = trouble() ? std::nullopt : unpacker_.next_member();
    if (!name) {
        return false;
    }
    // For its header, or else millions of empty files would be within the limit.
    unpacked_bytes_ += 512 + name->size();
    member_.emplace(
        name_in_utf8(*name), [this](std::span<char> block) { return unpack(block); }, options_);
    return true;
}

std::optional<std::size_t> ArchiveGames::unpack(std::span<char> block) {
    const std::size_t size = unpacker_.read(block);
    unpacked_bytes_ += size;
    return trouble() ? std::nullopt : std::optional(size);
}

std::optional<PgnCause> ArchiveGames::trouble() const {
    if (unpacker_.failed()) {
        return unpacker_.failure() == Unpacker::Failure::WindowTooLarge
                   ? PgnCause::ArchiveWindowTooLarge
                   : PgnCause::ArchiveDamaged;
    }
    const std::uint64_t allowed =
        std::clamp(packed_bytes_ * pgn_limits::packing_ratio,
                   pgn_limits::unpacked_bytes_at_any_ratio, pgn_limits::unpacked_bytes);
    return unpacked_bytes_ > allowed ? std::optional(PgnCause::ArchiveTooLarge) : std::nullopt;
}

const RawGame* ArchiveGames::end_with(PgnCause cause) {
    ended_ = true;
    game_ = {.number = game_.number + 1, .fault = PgnToken{PgnToken::Kind::Fault, cause}};
    return &game_;
}

}  // namespace ferz
