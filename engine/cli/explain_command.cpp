#include "cli/explain_command.hpp"

#include <istream>
#include <nlohmann/json.hpp>
#include <ostream>

#include "cli/explain_question.hpp"
#include "cli/move_json.hpp"
#include "cli/output.hpp"
#include "notation/code_points.hpp"
#include "notation/letters.hpp"
#include "notation/uci_move.hpp"
#include "text/plan_phrases.hpp"
#include "text/plan_words.hpp"
#include "text/standing_words.hpp"

namespace ferz {
namespace {

using Explanation = nlohmann::ordered_json;

Explanation standing_json(const CoachWords& words, const PositionStanding& standing) {
    Explanation factors = Explanation::array();
    for (const Factor& factor : standing.factors) {
        std::vector<std::string> squares;
        for (const Square square : Squares(factor.squares)) {
            squares.push_back(square_name(square));
        }
        factors.push_back({{"kind", factor_name(factor.kind)},
                           {"side", colour_word(factor.side)},
                           {"squares", squares}});
    }
    Explanation json{
        {"score", standard_centipawns(standing.score)},
        {"text", as_paragraph({balance_text(words, standing), factors_text(words, standing)})},
        {"factors", factors}};
    if (standing.exact) {
        json["exact"] = standing.exact == ExactOutcome::Draw
                            ? "draw"
                            : (standing.exact == ExactOutcome::Win ? "win" : "loss");
    }
    return json;
}

Explanation plan_json(const CoachWords& words, const Outlook& outlook, const Plan& plan) {
    std::vector<std::string> targets;
    for (const CommentMark& mark : arrows_for(plan, CommentMark::Colour::Green)) {
        if (mark.from == mark.to) {
            targets.push_back(square_name(mark.to));
        }
    }
    return {{"side", colour_word(plan.side())},
            {"kind", phrase_for(plan.steps.front().kind).name},
            {"moves", uci_moves_of(plan.moves(), plan.position.variant())},
            {"targets", targets},
            {"text", plan_text(words, outlook, plan)}};
}

Explanation explain(const ExplainQuestion& question, int rating, const Language& language,
                    Searcher& searcher) {
    // The answer must not depend on the lines before it.
    searcher.clear();
    Analyst analyst(searcher, {});
    const Decision decision(PositionInGame{question.position}, rating);
    const Variant variant = question.position.variant();
    const CoachWords words = printed_words(language);
    const Outlook outlook = find_outlook(analyst, decision);
    Explanation answer{{"best", nullptr},
                       {"standing", standing_json(words, outlook.standing)},
                       {"threats", Explanation::array()},
                       {"plans", Explanation::array()},
                       {"hints", Explanation::array()}};
    if (outlook.hint) {
        answer["best"] = to_uci(outlook.hint->line.move(0), variant);
        answer["hints"] = hint_texts(words, *outlook.hint);
    }
    if (outlook.threat) {
        answer["threats"].push_back({{"move", to_uci(outlook.threat->line.move(0), variant)},
                                     {"text", words.describe(*outlook.threat)}});
    }
    for (const Plan& plan : outlook.plans) {
        answer["plans"].push_back(plan_json(words, outlook, plan));
    }
    if (question.move) {
        answer["move"] = move_json(judge_move(analyst, decision, question.move), 1, language);
    }
    return answer;
}

// The standing, the threats, the plans and the words on the move.
std::string sentences_of(const Explanation& answer, char separator) {
    std::string text = answer["standing"]["text"];
    for (const char* list : {"threats", "plans"}) {
        for (const Explanation& item : answer[list]) {
            text += separator + item["text"].get<std::string>();
        }
    }
    if (answer.contains("move")) {
        text += separator + answer["move"]["text"].get<std::string>();
    }
    return text;
}

}  // namespace

int run_explain(const ExplainRequest& request, const Language& language, std::istream& input,
                std::ostream& output, std::ostream& errors) {
    Searcher searcher(analysis_hash_megabytes);
    const auto print = [&](const ExplainQuestion& question, char separator) {
        const Explanation answer = explain(question, request.rating, language, searcher);
        output << (request.as_json ? json_line(answer) : sentences_of(answer, separator) + '\n')
               << std::flush;
    };
    if (request.question != "-") {
        const auto question = read_question(request.question, language);
        if (!question) {
            errors << "ferz-engine: " << question.error() << '\n';
            return 1;
        }
        print(*question, '\n');
        return has_written(output, language) ? 0 : 1;
    }
    bool is_all_read = true;
    int number = 0;
    for (std::string line; output && std::getline(input, line);) {
        ++number;
        const auto question = read_question(without_byte_order_mark(line), language);
        if (question) {
            print(*question, ' ');
            continue;
        }
        is_all_read = false;
        errors << "ferz-engine: -:" << number << ": " << question.error() << '\n';
        output << (request.as_json ? json_line({{"error", question.error()}})
                                   : question.error() + '\n')
               << std::flush;
    }
    return has_written(output, language) && is_all_read ? 0 : 1;
}

}  // namespace ferz
