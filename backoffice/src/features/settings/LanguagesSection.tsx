import { LANGUAGES, LANGUAGE_FACTS } from '@asswad/domain';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { CheckboxGroupInput } from 'react-admin';
import { Link } from 'react-router-dom';
import { Row } from '../../ui/Row.tsx';
import { Section, type SectionProps } from './Section.tsx';

const OTHERS = LANGUAGES.slice(1).map((id) => ({ id, name: LANGUAGE_FACTS[id].english }));

export function LanguagesSection({ settings: { languages } }: SectionProps): ReactElement {
  return (
    <Section
      id="languages"
      title="Languages"
      hint="The shop’s pages and mail come ready, in words written by a language model. Ask a native speaker to read them. The back-office stays English."
      values={{ languages: languages.filter((each) => each !== 'en') }}
      toChange={(typed) => ({ languages: ['en', ...typed.languages] })}
    >
      <CheckboxGroupInput
        source="languages"
        label="Beside English, shoppers can choose"
        row={false}
        choices={OTHERS}
      />
      {languages.length > 1 && (
        <Row>
          <Button component={Link} to="/translations">
            Translate the products
          </Button>
        </Row>
      )}
    </Section>
  );
}
