#pragma once

#include "designer/words/word_table.h"
#include "shell/background.h"

#include <list>

namespace linkleap {

/// Brings things into the table of words. It reads them off the GUI thread, several at a time.
class Importer : public QObject {
    Q_OBJECT

public:
    Importer(WordTable& table, WordModel& words, Background& background)
        : QObject(&table), table_(table), words_(words), background_(background) {}

    bool isReading() const { return std::ranges::any_of(readings_, &Question::isPending); }

signals:
    /// A reading began or ended.
    void changed();
    void failed(const QString& cause);

protected:
    void keep(Question reading) {
        readings_.remove_if([](const Question& earlier) { return !earlier.isPending(); });
        readings_.push_back(std::move(reading));
        emit changed();
    }

    WordTable& table_;
    WordModel& words_;
    Background& background_;

private:
    std::list<Question> readings_;
};

} // namespace linkleap
