'use client';
import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import type { LoadExercises } from '@/lib/assignment/assignment';
import { imported } from '@/lib/site/missingScript';

const load: LoadExercises = async () =>
  (await imported('The script that holds the exercises', import('./all'))).EXERCISES;

const Homework = dynamic(async () => (await import('@/components/exercises/homework/Homework')).Homework);
const ReadTheClass = dynamic(
  async () => (await import('@/components/teach/class/ReadTheClass')).ReadTheClass,
);

export function AssignmentWithExercises(): ReactNode {
  return <Homework load={load} />;
}

export function ClassWithExercises(): ReactNode {
  return <ReadTheClass load={load} />;
}
