#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/voice.hpp"
#include "board/scene.hpp"
#include "board/tone.hpp"

namespace ferz {

/// A message in the panel. It blocks nothing, and replaces the one before.
struct Notice {
    std::string text;
    /// Warning and Danger stay until they are closed; others go with the next move or page.
    Tone tone = Tone::Normal;
    /// Drawn on the board for as long as the notice stands.
    std::vector<Mark> marks = {};
    /// An optional button, such as Undo.
    std::string action_label = {};
    std::function<void()> action = {};
    /// A lasting notice also goes once this is false.
    std::function<bool()> still_holds = {};
};

/// Why the move is not allowed, in words and on the board.
Notice refusal_notice(const Language& language, const Position& position, const Refusal& refusal);

/// Holds one passing notice, and the warnings that wait to be closed. One shows at a time, so that
/// they never crowd out the page.
class Notices {
public:
    explicit Notices(Voice& voice) : voice_(voice) {}

    void post(Notice notice);
    void drop_passing() { passing_.reset(); }
    void drop_outdated();

    /// Null if there is none.
    const Notice* shown() const;
    void close_shown();
    void act_on_shown();
    std::vector<Mark> marks() const { return passing_ ? passing_->marks : std::vector<Mark>{}; }

private:
    Voice& voice_;
    std::optional<Notice> passing_;
    std::vector<Notice> lasting_;
};

}  // namespace ferz
