#include <windows.h>

// Before sapi.h, so that it defines its identifiers.
#include <initguid.h>
#include <sapi.h>
#include <wrl/client.h>

#include "platform/speech.hpp"
#include "platform/windows/utf16.hpp"

namespace ferz {
namespace {

using Microsoft::WRL::ComPtr;

/// Leaves the user's usual voice where none is installed for the language.
void choose_voice(ISpVoice& voice, const std::string& language) {
    // The second list has the voices that are added in Settings, the Russian ones among them.
    for (const wchar_t* list :
         {LR"(HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech\Voices)",
          LR"(HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices)"}) {
        const wchar_t* wanted = language == "ru" ? L"Language=419" : L"Language=409";
        ComPtr<ISpObjectTokenCategory> category;
        ComPtr<IEnumSpObjectTokens> voices;
        ComPtr<ISpObjectToken> first;
        if (SUCCEEDED(CoCreateInstance(CLSID_SpObjectTokenCategory, nullptr, CLSCTX_ALL,
                                       IID_ISpObjectTokenCategory, &category)) &&
            SUCCEEDED(category->SetId(list, FALSE)) &&
            SUCCEEDED(category->EnumTokens(wanted, nullptr, &voices)) &&
            voices->Next(1, &first, nullptr) == S_OK) {
            voice.SetVoice(first.Get());
            return;
        }
    }
}

void speak_and_wait(const Utterance& words, const std::stop_token& stop) {
    ComPtr<ISpVoice> voice;
    if (FAILED(CoCreateInstance(CLSID_SpVoice, nullptr, CLSCTX_ALL, IID_ISpVoice, &voice))) {
        return;
    }
    choose_voice(*voice.Get(), words.language);
    // Not as XML, so that a player's name stays text.
    if (SUCCEEDED(
            voice->Speak(to_utf16(words.text).c_str(), SPF_ASYNC | SPF_IS_NOT_XML, nullptr))) {
        while (voice->WaitUntilDone(20) == S_FALSE && !stop.stop_requested()) {
        }
        voice->Speak(nullptr, SPF_PURGEBEFORESPEAK, nullptr);
    }
}

}  // namespace

Speaker system_speaker() {
    return [](const Utterance& words, const std::stop_token& stop) {
        if (SUCCEEDED(CoInitializeEx(nullptr, COINIT_MULTITHREADED))) {
            speak_and_wait(words, stop);
            CoUninitialize();
        }
    };
}

}  // namespace ferz
