#include "ui/coach/coach_cards.hpp"

#include "ui/coach/judgement_card.hpp"
#include "ui/common/prose.hpp"
#include "ui/company/speakers.hpp"

namespace ferz {

void draw_blunder_offer(Widgets& ui, BlunderOffer& offer, GlossaryLookup& glossary) {
    if (!offer.blunder()) {
        return;
    }
    ui.card(Tone::Warning, [&] {
        const std::string reason = offer.reason();
        draw_coach_saying(ui, reason.empty() ? Mood::Dismayed : Mood::Calm, [&] {
            reason.empty() ? ui.text(offer.warning())
                           : draw_words_on(ui, {glossary, offer.demonstrator(), offer.viewer()},
                                           *offer.blunder(), reason);
        });
    });
}

void draw_blunder_answers(Widgets& ui, BlunderOffer& offer) {
    const Language& language = ui.language();
    const bool has_told_why = !offer.reason().empty();
    const std::optional<int> pressed =
        ui.buttons({{language.tr_in("coach", "Take it back"), ButtonKind::Primary},
                    {language.tr_in("coach", "Keep it")},
                    {has_told_why ? language.tr("Show me") : language.tr("Why?")}});
    if (pressed == 2) {
        has_told_why ? offer.show_me() : offer.tell_why();
    } else if (pressed) {
        *pressed == 0 ? offer.take_back() : offer.play_on();
    }
}

void draw_coach_talk(Widgets& ui, const CoachTalk& talk, GlossaryLookup& glossary) {
    if (const std::string words = talk.words(); !words.empty()) {
        ui.card(Tone::Normal, [&] {
            draw_coach_saying(ui, talk.mood(), [&] { draw_prose(ui, glossary, words); });
        });
    }
    if (!talk.words_after_loss().empty()) {
        const auto write = [&] { draw_kind_words(ui, talk); };
        talk.is_silent() ? write() : ui.card(Tone::Normal, write);
    }
}

void draw_kind_words(Widgets& ui, const CoachTalk& talk) {
    const auto write = [&] { ui.text(talk.words_after_loss()); };
    talk.is_silent() ? write() : draw_coach_saying(ui, Mood::Calm, write);
}

void draw_advice(Widgets& ui, Advisor& advisor, GlossaryLookup& glossary) {
    if (const std::string answer = advisor.answer(); !answer.empty()) {
        ui.card(advisor.warns() ? Tone::Warning : Tone::Accent, [&] {
            draw_coach_saying(ui, advisor.warns() ? Mood::Dismayed : Mood::Calm, [&] {
                draw_prose(ui, glossary, answer);
                if (advisor.can_show() && ui.link(ui.language().tr("Show me"))) {
                    advisor.show_me();
                }
            });
        });
    }
}

void draw_move_remark(Widgets& ui, const MoveRemark& remark, ShowMe& show_me,
                      GlossaryLookup& glossary) {
    if (const Judgement* judgement = remark.judgement()) {
        draw_judgement_card(ui, {glossary, show_me, remark.viewer()}, *judgement, [&] {
            if (judgement->is_fault() && ui.link(ui.language().tr("Show me"))) {
                show_me.open(*judgement, remark.viewer());
            }
        });
    }
}

}  // namespace ferz
