#include "play/play_wording.h"

#include "board/rules_editor.h"
#include "linkup/session/flowers.h"
#include "shell/style/user_text.h"
#include "shell/window_clock.h"

#include <QCoreApplication>

#include <array>

using namespace Qt::StringLiterals;

namespace linkleap {

QString titleOf(Pace pace) {
    const std::array titles{QCoreApplication::translate("Pace", "Relaxed"),
                            QCoreApplication::translate("Pace", "Classic"),
                            QCoreApplication::translate("Pace", "Time attack")};
    return titles[static_cast<std::size_t>(pace)];
}

QString nameOf(Rival rival) {
    const std::array names{
        QCoreApplication::translate("Rival", "Turtle"), QCoreApplication::translate("Rival", "Fox"),
        QCoreApplication::translate("Rival", "Rocket"), QCoreApplication::translate("Rival", "Ghost"),
        QCoreApplication::translate("Rival", "Friend")};
    return names[static_cast<std::size_t>(rival)];
}

QString nameOf(const Player& player) {
    return QString::fromStdString(player.name);
}

QString contestTitle(bool isSideBySide) {
    return isSideBySide ? QCoreApplication::translate("Contest", "Side by side")
                        : QCoreApplication::translate("Contest", "Take turns");
}

QString raceTitle(Rival rival) {
    return rival == Rival::Friend
               ? QCoreApplication::translate("Rival", "Race against a friend")
               : QCoreApplication::translate("Rival", "Race against the %1").arg(nameOf(rival));
}

QStringList titlesOf(Specials kinds) {
    QStringList titles{kinds.ice ? QCoreApplication::translate("Specials", "Ice") : QString(),
                       kinds.locks ? QCoreApplication::translate("Specials", "Locks") : QString(),
                       kinds.hidden ? QCoreApplication::translate("Specials", "Face down") : QString()};
    titles.removeAll(QString());
    return titles;
}

QString boardSummary(const Board& board, Specials sprinkles) {
    QStringList parts{boardSizeText(board.width(), board.height()), RulesEditor::summaryOf(board.rules)};
    parts += titlesOf(Specials::on(board)) + titlesOf(sprinkles);
    parts.removeDuplicates();
    if (hasMatchingFlowers(board)) {
        parts += QCoreApplication::translate("Board", "Flowers match, and so do seasons");
    } else if (!board.matchedLabels().empty()) {
        parts += QCoreApplication::translate("Board", "Link partners");
    }
    return joinedDetails(parts);
}

QDate dateOf(const std::string& isoDate) {
    return QDate::fromString(QString::fromStdString(isoDate), Qt::ISODate);
}

QDate todaysDate() {
    return dateOf(windowClock().today());
}

QString clockText(Milliseconds time) {
    const std::int64_t seconds = time.count() / 1000;
    const auto padded = [](std::int64_t number) { return QString::number(number).rightJustified(2, u'0'); };
    const QString minutes = seconds < 3600 ? QString::number(seconds / 60)
                                           : u"%1:%2"_s.arg(seconds / 3600).arg(padded(seconds / 60 % 60));
    return minutes + u':' + padded(seconds % 60);
}

QString countdownText(Milliseconds left) {
    return clockText(std::chrono::ceil<std::chrono::seconds>(left));
}

QString boardSizeText(int width, int height) {
    return u"%1 × %2"_s.arg(width).arg(height);
}

QString joinedDetails(QStringList details) {
    details.removeAll(QString());
    std::ranges::transform(details, details.begin(), isolated);
    return details.join(u" · "_s);
}

} // namespace linkleap
