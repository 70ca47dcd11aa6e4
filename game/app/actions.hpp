#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "app/navigator.hpp"
#include "board/tone.hpp"

namespace ferz {

enum class ActionId {
    NewGame,
    TakeBack,
    OfferDraw,
    ClaimDraw,
    Resign,
    Rematch,
    ChangeLevel,
    Pause,
    Resume,
    AnswerYes,
    AnswerNo,
    Flip,
    Analyse,
    LeaveAnalysis,
    PlayFromHere,
    BackToGame,
    FirstMove,
    PreviousMove,
    NextMove,
    LastMove,

    EmptyBoard,
    OpenNotes,
    CloseNotes,
    Promote,
    DeleteFromHere,
    CopyLine,
    EditDetails,
    Undo,
    Redo,
    PreviousChapter,
    NextChapter,
    Explore,
    Solve,
    Gather,

    Hint,
    Threats,
    Outlook,
    Review,
    OpenToday,

    OpenFile,
    Paste,
    EditPosition,
    SaveGame,
    SavePicture,
    CopyGame,
    CopyPosition,

    Help,
    FullScreen,
    Quit,
    /// For a key that has no button of its own.
    KeyOnly,
};

/// Something that the player can ask for, by button or by key. Texts are in the player's language.
struct Action {
    ActionId id = ActionId::KeyOnly;
    const char* label = "";
    /// As `chord_name` writes it, or empty.
    std::string_view key = {};
    /// Its line on the help sheet, if it has one.
    const char* help = nullptr;
    /// The name of a file in assets/ui.
    std::string_view icon = {};
    /// With none, it always applies.
    std::function<bool()> applies = {};
    std::function<void()> run = {};
};

/// A button that stands for a row of the table of actions. It is greyed while that does not apply.
struct ActionButton {
    ActionId id;
    ButtonKind kind = ButtonKind::Normal;
    bool is_icon_only = false;
    /// In place of the action's own.
    const char* label = nullptr;
};

/// The one table that feeds buttons, shortcuts and the help sheet.
class Actions {
public:
    explicit Actions(const Navigator& navigator) : navigator_(&navigator) {}

    /// Of two with one key, the earlier that applies takes it.
    void add(std::vector<Action> actions);

    const std::vector<Action>& all() const { return table_; }
    const Action& operator[](ActionId id) const;
    bool applies(ActionId id) const;
    /// Does nothing if it does not apply.
    void run(ActionId id) const;
    /// False if neither the screen on show nor an action takes the key now.
    bool press(std::string_view key) const;

private:
    const Navigator* navigator_;
    std::vector<Action> table_;
};

}  // namespace ferz
