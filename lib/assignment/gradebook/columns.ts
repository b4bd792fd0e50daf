// Which columns of a platform's gradebook say who a student is. Moodle heads them in the language of its user.

const HEADINGS = {
  name: /^(student|student name|name|full name|vollstandiger name|nom complet|nombre completo)$/,
  first: /^(first ?name|given names?|forename|vorname|prenom|nombre|nome|voornaam)$/,
  last: /^(last ?name|surname|family name|nachname|nom|nom de famille|apellido ?s?|cognome|sobrenome|achternaam)$/,
  /** In Canvas, the number that is also in the names of a student's files. */
  userId: /^id$/,
  username: /^(user ?name|login|anmeldename|nom d utilisateur|nombre de usuario)$/,
  /** In Moodle's grading worksheet, “Participant 11”, with the number that is in the name of a student's folder. */
  participant: /^identifier$/,
  otherId:
    /^((sis )?(user|login) id|student (id|number|no)|id ?(number|nummer)|matrikelnummer|numero d identification|numero de id)$/,
  email: /^(e ?mail( ?add?ress?e?)?|adresse de courriel|direccion de correo)$/,
};

export type GradebookColumn = keyof typeof HEADINGS;

export function columnOf(heading: string): GradebookColumn | undefined {
  const words =
    heading
      .toLowerCase()
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .match(/\p{L}+|\d+/gu) ?? [];
  return (Object.keys(HEADINGS) as GradebookColumn[]).find((column) =>
    HEADINGS[column].test(words.join(' ')),
  );
}
