#include "knight/judge/case_table.h"

#include "formats/text/knight_text.h"
#include "shell/style/theme.h"

#include <QDeadlineTimer>
#include <QGuiApplication>

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace linkleap {

void CaseTable::setCases(std::vector<KnightCase> cases) {
    beginResetModel();
    question_.cancel();
    cases_ = std::make_shared<std::vector<KnightCase>>(std::move(cases));
    answers_.clear();
    output_.clear();
    endResetModel();
    answerMore();
}

// A tenth of a second's worth at a time, so that the table of a long input fills as it goes.
void CaseTable::answerMore() {
    if (answers_.size() == rowCount()) {
        return;
    }
    question_ = background_.ask(
        [cases = cases_, first = answers_.size()](const std::stop_token& stop) {
            const QDeadlineTimer timeToShowSome(100ms);
            QStringList found;
            do {
                found << knightAnswerLine((*cases)[first + found.size()], stop);
            } while (first + found.size() < std::ssize(*cases) && !timeToShowSome.hasExpired());
            return found;
        },
        [this](const QStringList& found) {
            answers_ << found;
            answerMore();
            report();
        });
}

void CaseTable::checkOutput(QStringList lines) {
    output_ = std::move(lines);
    report();
}

void CaseTable::report() {
    emit dataChanged(index(0, Answer), index(rowCount() - 1, Yours));
    if (!output_.isEmpty() && answers_.size() == rowCount()) {
        emit checked(checkKnightOutput(answers_, output_));
    }
}

bool CaseTable::isWrong(int row) const {
    return !output_.isEmpty() && row < answers_.size() && output_.value(row) != answers_[row];
}

int CaseTable::wrongCount() const {
    int count = 0;
    for (int row = 0; row < rowCount(); ++row) {
        count += isWrong(row) ? 1 : 0;
    }
    return count;
}

std::optional<WrongLine> CaseTable::wrongAfter(int row) const {
    for (int ahead = 1; ahead <= rowCount(); ++ahead) {
        if (const int next = (row + ahead) % rowCount(); isWrong(next)) {
            return WrongLine{static_cast<std::size_t>(next), {}, answers_[next], output_.value(next)};
        }
    }
    return std::nullopt;
}

int CaseTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(cases_->size());
}

QString CaseTable::textAt(int row, int column) const {
    const KnightCase& asked = cases()[row];
    QStringList moves;
    for (const Point move : asked.moves) {
        moves += squareText(move);
    }
    return QStringList{QString::number(row + 1), squareText(asked.from),      squareText(asked.to),
                       moves.join(u"  "_s),      answers_.value(row, u"…"_s), output_.value(row)}[column];
}

QVariant CaseTable::data(const QModelIndex& index, int role) const {
    if (role == Qt::DisplayRole) {
        return textAt(index.row(), index.column());
    }
    if (index.column() != Yours || !isWrong(index.row())) {
        return {};
    }
    if (role == Qt::ForegroundRole) {
        return Theme::of(QGuiApplication::palette()).danger;
    }
    return role == Qt::DecorationRole ? themedIcon(u"warning"_s) : QVariant();
}

QVariant CaseTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal) {
        return {};
    }
    return QStringList{
        tr("Case"), tr("Start"), tr("Target"), tr("Moves"), tr("Answer"), tr("Yours")}[section];
}

} // namespace linkleap
