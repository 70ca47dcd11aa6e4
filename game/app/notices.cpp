#include "app/notices.hpp"

#include "text/refusal_text.hpp"

namespace ferz {

Notice refusal_notice(const Language& language, const Position& position, const Refusal& refusal) {
    return {refusal_text(language, position, refusal), Tone::Accent, marks_for(refusal)};
}

void Notices::post(Notice notice) {
    voice_.speak(notice.text);
    if (notice.tone != Tone::Warning && notice.tone != Tone::Danger) {
        passing_ = std::move(notice);
        return;
    }
    passing_.reset();
    std::erase_if(lasting_, [&](const Notice& old) { return old.text == notice.text; });
    lasting_.push_back(std::move(notice));
}

void Notices::drop_outdated() {
    std::erase_if(lasting_,
                  [](const Notice& old) { return old.still_holds && !old.still_holds(); });
}

const Notice* Notices::shown() const {
    if (passing_) {
        return &*passing_;
    }
    return lasting_.empty() ? nullptr : &lasting_.back();
}

void Notices::close_shown() {
    if (passing_) {
        passing_.reset();
    } else if (!lasting_.empty()) {
        lasting_.pop_back();
    }
}

void Notices::act_on_shown() {
    if (const Notice* notice = shown(); notice != nullptr && notice->action) {
        const std::function<void()> action = notice->action;
        close_shown();
        action();
    }
}

}  // namespace ferz
