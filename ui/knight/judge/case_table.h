#pragma once

#include "formats/judge/judge_output.h"
#include "shell/background.h"

#include <QAbstractTableModel>

namespace linkleap {

/// The cases of a POJ 3985 input, with their answers as these are found, and the user's own beside them.
class CaseTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Number, Start, Target, Moves, Answer, Yours, ColumnCount };

    CaseTable(Background& background, QObject* parent)
        : QAbstractTableModel(parent), background_(background) {}

    const std::vector<KnightCase>& cases() const { return *cases_; }
    void setCases(std::vector<KnightCase> cases);
    /// `checked` follows once every case has its answer.
    void checkOutput(QStringList lines);
    int wrongCount() const;
    /// The first wrong answer after that row, going round to the top.
    std::optional<WrongLine> wrongAfter(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : ColumnCount;
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void checked(const std::optional<linkleap::WrongLine>& firstWrong);

private:
    QString textAt(int row, int column) const;
    bool isWrong(int row) const;
    void answerMore();
    void report();

    Background& background_;
    Question question_;
    std::shared_ptr<const std::vector<KnightCase>> cases_ = std::make_shared<std::vector<KnightCase>>();
    /// For the first cases.
    QStringList answers_;
    QStringList output_;
};

} // namespace linkleap
